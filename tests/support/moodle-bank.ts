export const tinyPng =
  'iVBORw0KGgoAAAANSUhEUgAAADAAAAAwCAMAAABg3Am1AAAAA1BMVEUvfU/omWe9AAAACXBIWXMAAAPoAAAD6AG1e1JrAAAAGUlEQVRIie3BgQAAAADDoPlT3+AEVQEA0DEJMAAByFz+gAAAAABJRU5ErkJggg==';

/** Four questions come over, with no other problem. "Label the cell" is left out. */
export const moodleBank = String.raw`<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/Algebra</text></category></question>
  <question type="multichoice">
    <name><text>Solve for x</text></name>
    <questiontext format="html"><text><![CDATA[<p>Solve \(2x + 3 = 11\).</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>Subtract 3, and then halve.</p>]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="100"><text>4</text></answer>
    <answer fraction="0"><text>7</text><feedback><text>Undo adding 3 by subtracting it.</text></feedback></answer>
    <answer fraction="0"><text>8</text></answer>
  </question>
  <question type="numerical">
    <name><text>Area of a square</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Find the area of this square, in cm<sup>2</sup>.</p><p><img src="@@PLUGINFILE@@/green%20square.png" alt="A square with sides of 3 cm"></p>]]></text>
      <file name="green square.png" path="/" encoding="base64">${tinyPng}</file>
    </questiontext>
    <answer fraction="100"><text>9</text><tolerance>0</tolerance></answer>
  </question>
  <question type="category"><category><text>$course$/top/Science</text></category></question>
  <question type="numerical">
    <name><text>Speed of a cyclist</text></name>
    <questiontext format="html"><text><![CDATA[<p>A cyclist rides 100 m in 8 s. What is her speed, in metres per second?</p>]]></text></questiontext>
    <answer fraction="100"><text>12.5</text><tolerance>0.1</tolerance></answer>
  </question>
  <question type="shortanswer">
    <name><text>Green pigment</text></name>
    <questiontext format="html"><text><![CDATA[<p>Name the pigment that makes leaves green.</p>]]></text></questiontext>
    <answer fraction="100"><text>chlorophyll</text></answer>
  </question>
  <question type="ddimageortext">
    <name><text>Label the cell</text></name>
    <questiontext format="html"><text><![CDATA[<p>Drag each label onto the cell.</p>]]></text></questiontext>
  </question>
</quiz>
`;
