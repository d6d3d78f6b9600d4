<?xml version='1.0' encoding='utf-8'?>
<objecttypes>
 <objecttype name="start" color="#55dd66" />
 <objecttype name="spawn" color="#ee4444">
  <property name="creature" type="string" default="" />
  <property name="difficulty" type="string" propertytype="Difficulty" default="story" />
  <property name="dormant" type="bool" default="false" />
  <property name="group" type="string" default="" />
  <property name="levels" type="int" default="0" />
  <property name="role" type="string" propertytype="Role" default="brute" />
  <property name="team" type="string" propertytype="Team" default="enemy" />
 </objecttype>
 <objecttype name="door" color="#cc8844" />
 <objecttype name="fixture" color="#ffcc33">
  <property name="art" type="string" propertytype="Art" default="bell" />
 </objecttype>
 <objecttype name="exit" color="#44aaff" />
 <objecttype name="area" color="#bb77ff" />
</objecttypes>
