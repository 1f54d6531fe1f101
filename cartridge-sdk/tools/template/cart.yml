# Saves are kept under the id, so leave it as it is once people are playing.
id: __ID__
title: __TITLE__
version: 0.1
