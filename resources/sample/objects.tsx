<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Objects" tilewidth="16" tileheight="32" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="Player">
  <image width="12" height="22" source="player.png"/>
 </tile>
 <tile id="1" type="Player">
  <image width="12" height="12" source="walker.png"/>
 </tile>
 <tile id="2" type="Door">
  <image width="16" height="32" source="door.png"/>
 </tile>
 <tile id="3" type="Enemy">
  <image width="16" height="12" source="slime.png"/>
 </tile>
</tileset>
