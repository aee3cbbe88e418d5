<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="concrete" tilecount="225" columns="15" tilewidth="40" tileheight="40">
 <image source="concrete.png" width="600" height="600" />
</tileset>
