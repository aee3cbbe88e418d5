<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="drain" tilecount="16" columns="4" tilewidth="40" tileheight="40">
 <image source="drain.png" width="160" height="160" />
</tileset>
