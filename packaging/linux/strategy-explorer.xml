<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-strategy-explorer-workspace">
    <comment>Strategy Explorer workspace</comment>
    <comment xml:lang="ja">Strategy Explorer のワークスペース</comment>
    <sub-class-of type="application/json"/>
    <icon name="strategy-explorer"/>
    <glob pattern="*.workspace"/>
    <!-- Not release 1's *.json: at any weight, Qt's desktops would give us every JSON file. -->
    <magic priority="80">
      <match type="string" offset="0:256" value="&quot;strategy-explorer-workspace&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-strategy-explorer-study">
    <comment>Strategy Explorer study</comment>
    <comment xml:lang="ja">Strategy Explorer の集合分析</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="strategy-explorer"/>
    <glob pattern="*.study"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x53584554"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-strategy-explorer-solve">
    <comment>Strategy Explorer solve</comment>
    <comment xml:lang="ja">Strategy Explorer の解析結果</comment>
    <icon name="strategy-explorer"/>
    <glob pattern="*.solve"/>
    <magic priority="80">
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;strategy-explorer-solve&quot;"/>
    </magic>
  </mime-type>
</mime-info>
