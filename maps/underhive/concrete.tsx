<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="concrete" tilecount="1" columns="1" tilewidth="48" tileheight="48">
 <image source="concrete.png" width="48" height="48" />
</tileset>
