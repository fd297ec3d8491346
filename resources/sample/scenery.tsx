<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Scenery" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="scenery.png" width="256" height="160"/>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="180"/>
   <frame tileid="11" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="11" duration="180"/>
   <frame tileid="10" duration="180"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="180"/>
   <frame tileid="63" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="47" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="63" duration="180"/>
   <frame tileid="47" duration="180"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="360"/>
   <frame tileid="113" duration="360"/>
   <frame tileid="114" duration="360"/>
   <frame tileid="115" duration="360"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="720"/>
   <frame tileid="155" duration="720"/>
  </animation>
 </tile>
</tileset>
