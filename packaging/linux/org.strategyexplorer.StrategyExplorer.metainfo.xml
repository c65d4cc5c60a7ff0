<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.strategyexplorer.StrategyExplorer</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Strategy Explorer</name>
  <summary>Blackjack, video poker and hold'em turn cards, by the numbers</summary>
  <summary xml:lang="ja">ブラックジャック、ビデオポーカー、ホールデムのターンを数字で読み解く</summary>
  <description>
    <p>
      Strategy Explorer shows what each play is worth in three card games, and recalculates as you
      type. Its figures are mathematical expectations, and no promise of winning.
    </p>
    <p xml:lang="ja">
      3 つのカードゲームについて、それぞれのプレイの期待値を入力と同時に計算します。表示されるのは数学的な期待値であり、勝ちを保証するものではありません。
    </p>
  </description>
  <launchable type="desktop-id">strategy-explorer.desktop</launchable>
  <provides>
    <binary>strategy-explorer</binary>
    <binary>strategy-explorer-cli</binary>
    <mediatype>application/x-strategy-explorer-workspace</mediatype>
    <mediatype>application/x-strategy-explorer-study</mediatype>
    <mediatype>application/x-strategy-explorer-solve</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-01"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
