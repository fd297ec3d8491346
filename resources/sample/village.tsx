<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="Village" tilewidth="16" tileheight="16" tilecount="120" columns="15">
 <image source="village.png" width="240" height="128"/>
 <tile id="96" probability="0.1"/>
 <tile id="97" probability="0.1"/>
 <tile id="98" probability="0.1"/>
 <tile id="105" probability="2">
  <animation>
   <frame tileid="105" duration="240"/>
   <frame tileid="106" duration="240"/>
   <frame tileid="107" duration="240"/>
   <frame tileid="108" duration="240"/>
  </animation>
 </tile>
 <tile id="109" probability="2">
  <animation>
   <frame tileid="109" duration="240"/>
   <frame tileid="110" duration="240"/>
   <frame tileid="111" duration="240"/>
   <frame tileid="112" duration="240"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Village" type="corner" tile="0">
   <wangcolor name="Grass" color="#4d8e55" tile="90" probability="1"/>
   <wangcolor name="Path" color="#cfaa82" tile="16" probability="1"/>
   <wangcolor name="Water" color="#3886c3" tile="105" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="5" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="8" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="9" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="10" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="12" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="13" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="14" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="18" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="20" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="23" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="24" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="25" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="26" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="27" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="28" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="29" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="30" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="33" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="34" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="35" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="38" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="39" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="40" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="41" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="42" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="43" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="44" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="45" wangid="0,1,0,3,0,2,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="47" wangid="0,2,0,3,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="49" wangid="0,2,0,1,0,3,0,1"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="51" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="52" wangid="0,3,0,2,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,3,0,1,0,2,0,1"/>
   <wangtile tileid="54" wangid="0,3,0,2,0,2,0,1"/>
   <wangtile tileid="55" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="56" wangid="0,3,0,2,0,3,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,3,0,1,0,2"/>
   <wangtile tileid="61" wangid="0,1,0,3,0,2,0,2"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,3,0,2"/>
   <wangtile tileid="63" wangid="0,1,0,2,0,3,0,2"/>
   <wangtile tileid="64" wangid="0,1,0,3,0,3,0,2"/>
   <wangtile tileid="65" wangid="0,2,0,3,0,1,0,2"/>
   <wangtile tileid="66" wangid="0,2,0,1,0,3,0,2"/>
   <wangtile tileid="67" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="68" wangid="0,3,0,2,0,1,0,2"/>
   <wangtile tileid="69" wangid="0,3,0,3,0,1,0,2"/>
   <wangtile tileid="70" wangid="0,3,0,1,0,2,0,2"/>
   <wangtile tileid="71" wangid="0,3,0,1,0,3,0,2"/>
   <wangtile tileid="75" wangid="0,1,0,2,0,1,0,3"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,2,0,3"/>
   <wangtile tileid="77" wangid="0,1,0,2,0,2,0,3"/>
   <wangtile tileid="78" wangid="0,1,0,3,0,2,0,3"/>
   <wangtile tileid="79" wangid="0,1,0,2,0,3,0,3"/>
   <wangtile tileid="80" wangid="0,2,0,1,0,1,0,3"/>
   <wangtile tileid="81" wangid="0,2,0,2,0,1,0,3"/>
   <wangtile tileid="82" wangid="0,2,0,3,0,1,0,3"/>
   <wangtile tileid="83" wangid="0,2,0,1,0,2,0,3"/>
   <wangtile tileid="84" wangid="0,2,0,1,0,3,0,3"/>
   <wangtile tileid="85" wangid="0,3,0,2,0,1,0,3"/>
   <wangtile tileid="86" wangid="0,3,0,1,0,2,0,3"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="99" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="100" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="101" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="105" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="109" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
 </wangsets>
</tileset>
