<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="128" tileheight="64" tilecount="28" columns="0">
 <grid orientation="isometric" width="128" height="64"/>
 <tile id="0" type="ground">
  <properties>
   <property name="art" value="grass"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/grass.png"/>
 </tile>
 <tile id="1" type="ground">
  <properties>
   <property name="art" value="moss"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/moss.png"/>
 </tile>
 <tile id="2" type="ground">
  <properties>
   <property name="art" value="dirt"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/dirt.png"/>
 </tile>
 <tile id="3" type="ground">
  <properties>
   <property name="art" value="field"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/field.png"/>
 </tile>
 <tile id="4" type="ground">
  <properties>
   <property name="art" value="cobble"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/cobble.png"/>
 </tile>
 <tile id="5" type="ground">
  <properties>
   <property name="art" value="flagstone"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/flagstone.png"/>
 </tile>
 <tile id="6" type="ground">
  <properties>
   <property name="art" value="slabs"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/slabs.png"/>
 </tile>
 <tile id="7" type="ground">
  <properties>
   <property name="art" value="planks"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/planks.png"/>
 </tile>
 <tile id="8" type="ground">
  <properties>
   <property name="art" value="deck"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/deck.png"/>
 </tile>
 <tile id="9" type="ground">
  <properties>
   <property name="art" value="carpet"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/carpet.png"/>
 </tile>
 <tile id="10" type="ground">
  <properties>
   <property name="art" value="cave"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/cave.png"/>
 </tile>
 <tile id="11" type="ground">
  <properties>
   <property name="art" value="silk"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/silk.png"/>
 </tile>
 <tile id="12" type="ground">
  <properties>
   <property name="art" value="marble"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/marble.png"/>
 </tile>
 <tile id="13" type="ground">
  <properties>
   <property name="art" value="inlay"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/inlay.png"/>
 </tile>
 <tile id="14" type="ground">
  <properties>
   <property name="art" value="sandstone"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/sandstone.png"/>
 </tile>
 <tile id="15" type="ground">
  <properties>
   <property name="art" value="snow"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/snow.png"/>
 </tile>
 <tile id="16" type="ground">
  <properties>
   <property name="art" value="ice"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/ice.png"/>
 </tile>
 <tile id="17" type="ground">
  <properties>
   <property name="art" value="scree"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/scree.png"/>
 </tile>
 <tile id="18" type="ground">
  <properties>
   <property name="art" value="basalt"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/basalt.png"/>
 </tile>
 <tile id="19" type="ground">
  <properties>
   <property name="art" value="ash"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/ash.png"/>
 </tile>
 <tile id="20" type="ground">
  <properties>
   <property name="art" value="shallows"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/shallows.png"/>
 </tile>
 <tile id="21" type="ground">
  <properties>
   <property name="art" value="water"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="tiles/water.png"/>
 </tile>
 <tile id="22" type="ground">
  <properties>
   <property name="art" value="lava"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="tiles/lava.png"/>
 </tile>
 <tile id="23" type="ground">
  <properties>
   <property name="art" value="chasm"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="tiles/chasm.png"/>
 </tile>
 <tile id="24" type="ground">
  <properties>
   <property name="art" value="crust"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="128" height="64" source="tiles/crust.png"/>
 </tile>
 <tile id="25" type="ground">
  <properties>
   <property name="art" value="meadow"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/meadow.png"/>
 </tile>
 <tile id="26" type="ground">
  <properties>
   <property name="art" value="lichen"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/lichen.png"/>
 </tile>
 <tile id="27" type="ground">
  <properties>
   <property name="art" value="sand"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="128" height="64" source="tiles/sand.png"/>
 </tile>
</tileset>
