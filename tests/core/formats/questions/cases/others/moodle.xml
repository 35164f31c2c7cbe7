<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/Herança</text></category></question>
  <question type="multichoice">
    <name><text>q1</text></name>
    <questiontext format="html"><text><![CDATA[<p>O que &eacute; <code>super</code>?</p><ol type="I"><li>x<sup>2</sup></li></ol>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>É a classe de cima.</p>]]></text></generalfeedback>
    <single>true</single>
    <answer fraction="0" format="html"><text>Um laço</text></answer>
    <answer fraction="100" format="html"><text>A superclasse</text><feedback><text>Isso.</text></feedback></answer>
    <answer fraction="0" format="html"><text>Uma exceção</text></answer>
    <answer fraction="0" format="plain_text"><text>List&lt;T&gt;</text></answer>
  </question>
  <question type="truefalse"><questiontext><text>Java tem ponteiros?</text></questiontext></question>
</quiz>
