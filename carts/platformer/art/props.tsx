<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="120" tileheight="144" tilecount="8" columns="8">
 <image source="props.png" width="960" height="144"/>
</tileset>
