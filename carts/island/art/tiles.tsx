<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="island" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="tiles.png" width="256" height="176"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="900"/>
   <frame tileid="17" duration="900"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="900"/>
   <frame tileid="18" duration="900"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="900"/>
   <frame tileid="19" duration="900"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="900"/>
   <frame tileid="20" duration="900"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="900"/>
   <frame tileid="21" duration="900"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="900"/>
   <frame tileid="22" duration="900"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="900"/>
   <frame tileid="23" duration="900"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="900"/>
   <frame tileid="24" duration="900"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="900"/>
   <frame tileid="25" duration="900"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="900"/>
   <frame tileid="26" duration="900"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="900"/>
   <frame tileid="27" duration="900"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="900"/>
   <frame tileid="28" duration="900"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="900"/>
   <frame tileid="29" duration="900"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="900"/>
   <frame tileid="30" duration="900"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="300"/>
   <frame tileid="65" duration="300"/>
   <frame tileid="66" duration="300"/>
   <frame tileid="67" duration="300"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="300"/>
   <frame tileid="69" duration="300"/>
   <frame tileid="70" duration="300"/>
   <frame tileid="71" duration="300"/>
  </animation>
 </tile>
 <tile id="77">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="4" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="2" width="14" height="13"/>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="4" width="8" height="10"/>
  </objectgroup>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
