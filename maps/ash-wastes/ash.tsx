<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ash" tilecount="288" columns="18" tilewidth="40" tileheight="40">
 <image source="ash.png" width="720" height="640" />
</tileset>
