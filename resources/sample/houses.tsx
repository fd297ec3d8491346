<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Houses" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="houses.png" width="256" height="192"/>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="240"/>
   <frame tileid="7" duration="240"/>
   <frame tileid="8" duration="240"/>
   <frame tileid="9" duration="240"/>
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="180"/>
   <frame tileid="124" duration="180"/>
   <frame tileid="122" duration="180"/>
   <frame tileid="123" duration="180"/>
   <frame tileid="122" duration="180"/>
   <frame tileid="122" duration="180"/>
   <frame tileid="124" duration="180"/>
   <frame tileid="123" duration="180"/>
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="120"/>
   <frame tileid="180" duration="120"/>
   <frame tileid="181" duration="120"/>
  </animation>
 </tile>
</tileset>
