<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hardstanding" tilecount="324" columns="18" tilewidth="40" tileheight="40">
 <image source="hardstanding.png" width="720" height="720" />
</tileset>
