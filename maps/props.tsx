<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="320" tileheight="437" tilecount="100" columns="0">
 <tileoffset x="-96" y="48"/>
 <grid orientation="isometric" width="128" height="64"/>
 <tile id="0" type="prop">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="112" source="tiles/block.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="art" value="wall-stone"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="187" source="tiles/wall-stone.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="art" value="wall-stone-torch"/>
   <property name="light" type="color" value="#ffffb060"/>
   <property name="light_radius" type="float" value="22"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="187" source="tiles/wall-stone-torch.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="art" value="wall-stone-low"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="146" source="tiles/wall-stone-low.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="art" value="wall-barrow"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="187" source="tiles/wall-barrow.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="art" value="wall-timber"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="187" source="tiles/wall-timber.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="art" value="wall-timber-window"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="187" source="tiles/wall-timber-window.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="art" value="wall-timber-low"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="147" source="tiles/wall-timber-low.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="art" value="wall-log"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="185" source="tiles/wall-log.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="art" value="palisade"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="194" source="tiles/palisade.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="art" value="wall-rock"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="186" source="tiles/wall-rock.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="art" value="wall-ice"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="194" source="tiles/wall-ice.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="art" value="wall-crag"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="190" source="tiles/wall-crag.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="art" value="wall-obsidian"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="194" source="tiles/wall-obsidian.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="art" value="wall-marble"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="186" source="tiles/wall-marble.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="art" value="wall-mirror"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="186" source="tiles/wall-mirror.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="art" value="wall-marble-low"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="146" source="tiles/wall-marble-low.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="art" value="wall-temple"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="176" source="tiles/wall-temple.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="art" value="wall-temple-banner"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="176" source="tiles/wall-temple-banner.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="art" value="oak"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="287" source="tiles/oak.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="art" value="maple"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="287" source="tiles/maple.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="art" value="pine"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="271" source="tiles/pine.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="art" value="pine-snow"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="304" source="tiles/pine-snow.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="art" value="cypress"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="297" source="tiles/cypress.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="art" value="boulder"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="162" source="tiles/boulder.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="art" value="stalagmite"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="219" source="tiles/stalagmite.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="art" value="ice-pillar"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="234" source="tiles/ice-pillar.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="art" value="spire"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="227" source="tiles/spire.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="art" value="menhir"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="215" source="tiles/menhir.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="art" value="pillar-stone"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="229" source="tiles/pillar-stone.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="art" value="pillar-marble"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="229" source="tiles/pillar-marble.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="art" value="pillar-temple"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="229" source="tiles/pillar-temple.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="art" value="shelves-x"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="200" source="tiles/shelves-x.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="art" value="shelves-y"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="200" source="tiles/shelves-y.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="art" value="hearth"/>
   <property name="light" type="color" value="#ffffa050"/>
   <property name="light_radius" type="float" value="30"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="236" source="tiles/hearth.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="art" value="tent"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="209" source="tiles/tent.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="art" value="windmill"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="437" source="tiles/windmill.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="art" value="watchtower"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="295" source="tiles/watchtower.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="art" value="statue"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="211" source="tiles/statue.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="art" value="mirror"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="206" source="tiles/mirror.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="art" value="fence-x"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="138" source="tiles/fence-x.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="art" value="fence-y"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="133" source="tiles/fence-y.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="art" value="rail-x"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="143" source="tiles/rail-x.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="art" value="rail-y"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="143" source="tiles/rail-y.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="art" value="pier"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="159" source="tiles/pier.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="art" value="dead-tree"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="256" source="tiles/dead-tree.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="art" value="bush"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="143" source="tiles/bush.png"/>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="art" value="rock"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="128" source="tiles/rock.png"/>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="art" value="rock-snow"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="134" source="tiles/rock-snow.png"/>
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="art" value="stump"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="124" source="tiles/stump.png"/>
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="art" value="logs"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="140" source="tiles/logs.png"/>
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="art" value="pillar-broken"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="142" source="tiles/pillar-broken.png"/>
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="art" value="barrel"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="144" source="tiles/barrel.png"/>
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="art" value="cask"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="153" source="tiles/cask.png"/>
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="art" value="crate"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="148" source="tiles/crate.png"/>
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="art" value="sacks"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="130" source="tiles/sacks.png"/>
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="art" value="table"/>
   <property name="light" type="color" value="#ffffc880"/>
   <property name="light_radius" type="float" value="13"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="142" source="tiles/table.png"/>
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="art" value="counter"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="153" source="tiles/counter.png"/>
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="art" value="bunk"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="157" source="tiles/bunk.png"/>
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="art" value="rack"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="182" source="tiles/rack.png"/>
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="art" value="cart"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="151" source="tiles/cart.png"/>
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="art" value="hay"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="157" source="tiles/hay.png"/>
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="art" value="wheat"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="156" source="tiles/wheat.png"/>
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="art" value="well"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="194" source="tiles/well.png"/>
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="art" value="banner"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="218" source="tiles/banner.png"/>
 </tile>
 <tile id="65" type="prop">
  <properties>
   <property name="art" value="brazier"/>
   <property name="light" type="color" value="#ffffb468"/>
   <property name="light_radius" type="float" value="26"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="168" source="tiles/brazier.png"/>
 </tile>
 <tile id="66" type="prop">
  <properties>
   <property name="art" value="torch"/>
   <property name="light" type="color" value="#ffffb060"/>
   <property name="light_radius" type="float" value="22"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="185" source="tiles/torch.png"/>
 </tile>
 <tile id="67" type="prop">
  <properties>
   <property name="art" value="candles"/>
   <property name="light" type="color" value="#ffffd090"/>
   <property name="light_radius" type="float" value="15"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="169" source="tiles/candles.png"/>
 </tile>
 <tile id="68" type="prop">
  <properties>
   <property name="art" value="campfire"/>
   <property name="light" type="color" value="#ffffa050"/>
   <property name="light_radius" type="float" value="28"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="130" source="tiles/campfire.png"/>
 </tile>
 <tile id="69" type="prop">
  <properties>
   <property name="art" value="soulfire"/>
   <property name="light" type="color" value="#ff70f0c0"/>
   <property name="light_radius" type="float" value="24"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="168" source="tiles/soulfire.png"/>
 </tile>
 <tile id="70" type="prop">
  <properties>
   <property name="art" value="hellfire"/>
   <property name="light" type="color" value="#ffff7038"/>
   <property name="light_radius" type="float" value="26"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="168" source="tiles/hellfire.png"/>
 </tile>
 <tile id="71" type="prop">
  <properties>
   <property name="art" value="tomb"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="144" source="tiles/tomb.png"/>
 </tile>
 <tile id="72" type="prop">
  <properties>
   <property name="art" value="gravestone"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="139" source="tiles/gravestone.png"/>
 </tile>
 <tile id="73" type="prop">
  <properties>
   <property name="art" value="urn"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="132" source="tiles/urn.png"/>
 </tile>
 <tile id="74" type="prop">
  <properties>
   <property name="art" value="fountain"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="164" source="tiles/fountain.png"/>
 </tile>
 <tile id="75" type="prop">
  <properties>
   <property name="art" value="crystal"/>
   <property name="light" type="color" value="#ff80c8ff"/>
   <property name="light_radius" type="float" value="20"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="150" source="tiles/crystal.png"/>
 </tile>
 <tile id="76" type="prop">
  <properties>
   <property name="art" value="mushrooms"/>
   <property name="light" type="color" value="#ff70e8d0"/>
   <property name="light_radius" type="float" value="18"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="137" source="tiles/mushrooms.png"/>
 </tile>
 <tile id="77" type="prop">
  <properties>
   <property name="art" value="cocoon"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="203" source="tiles/cocoon.png"/>
 </tile>
 <tile id="78" type="prop">
  <properties>
   <property name="art" value="portal"/>
   <property name="light" type="color" value="#ffc060ff"/>
   <property name="light_radius" type="float" value="28"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="239" source="tiles/portal.png"/>
 </tile>
 <tile id="79" type="prop">
  <properties>
   <property name="art" value="throne"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="284" source="tiles/throne.png"/>
 </tile>
 <tile id="80" type="prop">
  <properties>
   <property name="art" value="skulls"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="120" source="tiles/skulls.png"/>
 </tile>
 <tile id="81" type="decal">
  <properties>
   <property name="art" value="tufts"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="113" source="tiles/tufts.png"/>
 </tile>
 <tile id="82" type="decal">
  <properties>
   <property name="art" value="flowers"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/flowers.png"/>
 </tile>
 <tile id="83" type="decal">
  <properties>
   <property name="art" value="pebbles"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/pebbles.png"/>
 </tile>
 <tile id="84" type="decal">
  <properties>
   <property name="art" value="bones"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/bones.png"/>
 </tile>
 <tile id="85" type="decal">
  <properties>
   <property name="art" value="cracks"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/cracks.png"/>
 </tile>
 <tile id="86" type="decal">
  <properties>
   <property name="art" value="web"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/web.png"/>
 </tile>
 <tile id="87" type="decal">
  <properties>
   <property name="art" value="straw"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/straw.png"/>
 </tile>
 <tile id="88" type="decal">
  <properties>
   <property name="art" value="runes"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/runes.png"/>
 </tile>
 <tile id="89" type="decal">
  <properties>
   <property name="art" value="leaves"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/leaves.png"/>
 </tile>
 <tile id="90" type="decal">
  <properties>
   <property name="art" value="lilies"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/lilies.png"/>
 </tile>
 <tile id="91" type="decal">
  <properties>
   <property name="art" value="reeds"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="139" source="tiles/reeds.png"/>
 </tile>
 <tile id="92" type="decal">
  <properties>
   <property name="art" value="stairs"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="191" source="tiles/stairs.png"/>
 </tile>
 <tile id="93" type="decal">
  <properties>
   <property name="art" value="coins"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/coins.png"/>
 </tile>
 <tile id="94" type="decal">
  <properties>
   <property name="art" value="embers"/>
   <property name="light" type="color" value="#ffff6028"/>
   <property name="light_radius" type="float" value="14"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/embers.png"/>
 </tile>
 <tile id="95" type="decal">
  <properties>
   <property name="art" value="rug"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="132" source="tiles/rug.png"/>
 </tile>
 <tile id="96" type="decal">
  <properties>
   <property name="art" value="sigil"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="141" source="tiles/sigil.png"/>
 </tile>
 <tile id="97" type="decal">
  <properties>
   <property name="art" value="toadstools"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <image width="320" height="112" source="tiles/toadstools.png"/>
 </tile>
 <tile id="98" type="prop">
  <properties>
   <property name="art" value="wall-barrow-low"/>
   <property name="opaque" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="146" source="tiles/wall-barrow-low.png"/>
 </tile>
 <tile id="99" type="prop">
  <properties>
   <property name="art" value="precipice"/>
   <property name="opaque" type="bool" value="false"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="320" height="112" source="tiles/precipice.png"/>
 </tile>
</tileset>
