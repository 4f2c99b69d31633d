<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="20" tileheight="20" tilecount="116" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="void.png" width="20" height="20"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="floor.png" width="20" height="20"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="floor_check.png" width="20" height="20"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="floor_blue.png" width="20" height="20"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_blue.png" width="20" height="20"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_blue_foot.png" width="20" height="20"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_green.png" width="20" height="20"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_green_foot.png" width="20" height="20"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_cream.png" width="20" height="20"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_cream_foot.png" width="20" height="20"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_pink.png" width="20" height="20"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_pink_foot.png" width="20" height="20"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="wall_top.png" width="20" height="20"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="grass.png" width="20" height="20"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="grass_plain.png" width="20" height="20"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="grass_flowers.png" width="20" height="20"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="path.png" width="20" height="20"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="water.png" width="20" height="20"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="shore.png" width="20" height="20"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="house.png" width="20" height="20"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="walk" type="bool" value="false"/>
   <property name="action" type="bool" value="false"/>
  </properties>
  <image source="flag_neither.png" width="20" height="20"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="walk" type="bool" value="true"/>
   <property name="action" type="bool" value="false"/>
  </properties>
  <image source="flag_walk.png" width="20" height="20"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="walk" type="bool" value="true"/>
   <property name="action" type="bool" value="true"/>
  </properties>
  <image source="flag_walk_action.png" width="20" height="20"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="walk" type="bool" value="false"/>
   <property name="action" type="bool" value="true"/>
  </properties>
  <image source="flag_action.png" width="20" height="20"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bed_1.png" width="20" height="20"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bed_2.png" width="20" height="20"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bed_3.png" width="20" height="20"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bed_4.png" width="20" height="20"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="desk_1.png" width="20" height="20"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="desk_2.png" width="20" height="20"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="desk_3.png" width="20" height="20"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="desk_4.png" width="20" height="20"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="window_1.png" width="20" height="20"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="window_2.png" width="20" height="20"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="shelf_1.png" width="20" height="20"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="shelf_2.png" width="20" height="20"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="plant.png" width="20" height="20"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="picture.png" width="20" height="20"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="dog_rug_1.png" width="20" height="20"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="dog_rug_2.png" width="20" height="20"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="dog_rug_3.png" width="20" height="20"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="dog_rug_4.png" width="20" height="20"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="rug_1.png" width="20" height="20"/>
 </tile>
 <tile id="43">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="rug_2.png" width="20" height="20"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="rug_3.png" width="20" height="20"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="rug_4.png" width="20" height="20"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="rug_5.png" width="20" height="20"/>
 </tile>
 <tile id="47">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="rug_6.png" width="20" height="20"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="mat.png" width="20" height="20"/>
 </tile>
 <tile id="49">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sofa_1.png" width="20" height="20"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sofa_2.png" width="20" height="20"/>
 </tile>
 <tile id="51">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sofa_3.png" width="20" height="20"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sofa_4.png" width="20" height="20"/>
 </tile>
 <tile id="53">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sofa_5.png" width="20" height="20"/>
 </tile>
 <tile id="54">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sofa_6.png" width="20" height="20"/>
 </tile>
 <tile id="55">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tv_1.png" width="20" height="20"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tv_2.png" width="20" height="20"/>
 </tile>
 <tile id="57">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tv_3.png" width="20" height="20"/>
 </tile>
 <tile id="58">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tv_4.png" width="20" height="20"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="fridge_1.png" width="20" height="20"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="fridge_2.png" width="20" height="20"/>
 </tile>
 <tile id="61">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="counter_1.png" width="20" height="20"/>
 </tile>
 <tile id="62">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="counter_2.png" width="20" height="20"/>
 </tile>
 <tile id="63">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="stove_1.png" width="20" height="20"/>
 </tile>
 <tile id="64">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="stove_2.png" width="20" height="20"/>
 </tile>
 <tile id="65">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sink_1.png" width="20" height="20"/>
 </tile>
 <tile id="66">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="sink_2.png" width="20" height="20"/>
 </tile>
 <tile id="67">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="coffee_1.png" width="20" height="20"/>
 </tile>
 <tile id="68">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="coffee_2.png" width="20" height="20"/>
 </tile>
 <tile id="69">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="table_1.png" width="20" height="20"/>
 </tile>
 <tile id="70">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="table_2.png" width="20" height="20"/>
 </tile>
 <tile id="71">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bowl.png" width="20" height="20"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bath_1.png" width="20" height="20"/>
 </tile>
 <tile id="73">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bath_2.png" width="20" height="20"/>
 </tile>
 <tile id="74">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bath_3.png" width="20" height="20"/>
 </tile>
 <tile id="75">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bath_4.png" width="20" height="20"/>
 </tile>
 <tile id="76">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bath_5.png" width="20" height="20"/>
 </tile>
 <tile id="77">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bath_6.png" width="20" height="20"/>
 </tile>
 <tile id="78">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="basin_1.png" width="20" height="20"/>
 </tile>
 <tile id="79">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="basin_2.png" width="20" height="20"/>
 </tile>
 <tile id="80">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="washer_1.png" width="20" height="20"/>
 </tile>
 <tile id="81">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="washer_2.png" width="20" height="20"/>
 </tile>
 <tile id="82">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tree_1.png" width="20" height="20"/>
 </tile>
 <tile id="83">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tree_2.png" width="20" height="20"/>
 </tile>
 <tile id="84">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tree_3.png" width="20" height="20"/>
 </tile>
 <tile id="85">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="tree_4.png" width="20" height="20"/>
 </tile>
 <tile id="86">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="hedge.png" width="20" height="20"/>
 </tile>
 <tile id="87">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="fence.png" width="20" height="20"/>
 </tile>
 <tile id="88">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bench_1.png" width="20" height="20"/>
 </tile>
 <tile id="89">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="bench_2.png" width="20" height="20"/>
 </tile>
 <tile id="90">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="vegetables_1.png" width="20" height="20"/>
 </tile>
 <tile id="91">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="vegetables_2.png" width="20" height="20"/>
 </tile>
 <tile id="92">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="vegetables_3.png" width="20" height="20"/>
 </tile>
 <tile id="93">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="kennel_1.png" width="20" height="20"/>
 </tile>
 <tile id="94">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="kennel_2.png" width="20" height="20"/>
 </tile>
 <tile id="95">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="kennel_3.png" width="20" height="20"/>
 </tile>
 <tile id="96">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="kennel_4.png" width="20" height="20"/>
 </tile>
 <tile id="97">
  <properties>
   <property name="walk" type="bool" value="true"/>
  </properties>
  <image source="door.png" width="20" height="20"/>
 </tile>
 <tile id="98">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="stall_1.png" width="20" height="20"/>
 </tile>
 <tile id="99">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="stall_2.png" width="20" height="20"/>
 </tile>
 <tile id="100">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="stall_3.png" width="20" height="20"/>
 </tile>
 <tile id="101">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="stall_4.png" width="20" height="20"/>
 </tile>
 <tile id="102">
  <properties>
   <property name="walk" type="bool" value="false"/>
  </properties>
  <image source="duck.png" width="20" height="20"/>
 </tile>
 <tile id="103">
  <image source="flatmate.png" width="20" height="20"/>
 </tile>
 <tile id="104">
  <image source="gardener.png" width="20" height="20"/>
 </tile>
 <tile id="105">
  <image source="jogger.png" width="20" height="20"/>
 </tile>
 <tile id="106">
  <image source="gran.png" width="20" height="20"/>
 </tile>
 <tile id="107">
  <image source="tutor.png" width="20" height="20"/>
 </tile>
 <tile id="108">
  <image source="watch.png" width="20" height="20"/>
 </tile>
 <tile id="109">
  <image source="flour.png" width="20" height="20"/>
 </tile>
 <tile id="110">
  <image source="cake.png" width="20" height="20"/>
 </tile>
 <tile id="111">
  <image source="umbrella.png" width="20" height="20"/>
 </tile>
 <tile id="112">
  <image source="puddle_1.png" width="20" height="20"/>
  <animation>
   <frame tileid="112" duration="300"/>
   <frame tileid="113" duration="300"/>
  </animation>
 </tile>
 <tile id="113">
  <image source="puddle_2.png" width="20" height="20"/>
 </tile>
 <tile id="114">
  <image source="rain_1.png" width="20" height="20"/>
  <animation>
   <frame tileid="114" duration="300"/>
   <frame tileid="115" duration="300"/>
  </animation>
 </tile>
 <tile id="115">
  <image source="rain_2.png" width="20" height="20"/>
 </tile>
</tileset>
