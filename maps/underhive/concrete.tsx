<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="concrete" tilecount="225" columns="15" tilewidth="48" tileheight="48">
 <image source="concrete.png" width="720" height="720" />
</tileset>
