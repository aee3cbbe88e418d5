<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="drain" tilecount="16" columns="4" tilewidth="48" tileheight="48">
 <image source="drain.png" width="192" height="192" />
</tileset>
