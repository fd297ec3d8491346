<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Coins" tilewidth="16" tileheight="16" tilecount="12" columns="6">
 <image source="coins.png" width="96" height="32"/>
 <tile id="0" type="Coin">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="0" duration="120"/>
   <frame tileid="1" duration="120"/>
   <frame tileid="2" duration="120"/>
   <frame tileid="3" duration="120"/>
   <frame tileid="4" duration="120"/>
   <frame tileid="5" duration="120"/>
  </animation>
 </tile>
 <tile id="1" type="Coin">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2" type="Coin">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="Coin">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4" type="Coin">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5" type="Coin">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="6" type="Coin">
  <properties>
   <property name="value" type="int" value="10"/>
  </properties>
  <animation>
   <frame tileid="6" duration="840"/>
   <frame tileid="7" duration="120"/>
   <frame tileid="8" duration="120"/>
   <frame tileid="9" duration="120"/>
   <frame tileid="10" duration="120"/>
   <frame tileid="11" duration="120"/>
  </animation>
 </tile>
 <tile id="7" type="Coin">
  <properties>
   <property name="value" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="8" type="Coin">
  <properties>
   <property name="value" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="9" type="Coin">
  <properties>
   <property name="value" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="10" type="Coin">
  <properties>
   <property name="value" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="11" type="Coin">
  <properties>
   <property name="value" type="int" value="10"/>
  </properties>
 </tile>
</tileset>
