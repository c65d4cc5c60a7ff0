<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>BankrollPlots</name>
    <message>
        <source>Chosen</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Best payout</source>
        <translation>ペイアウト最大</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Chance per %1 coins</source>
        <translation>%1 枚幅あたりの確率</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>No royal</source>
        <translation>RF なし</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 回以上</translation>
    </message>
    <message>
        <source>Hours played</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Strategy value</source>
        <translation>想定RF値</translation>
    </message>
    <message>
        <source>Best at %1</source>
        <translation>%1 で最大</translation>
    </message>
    <message>
        <source>Strategy value %1
Chance %2</source>
        <translation>想定RF値 %1
到達率 %2</translation>
    </message>
</context>
<context>
    <name>BankrollTables</name>
    <message>
        <source>doubles: %1</source>
        <translation>ダブルアップ %1 回</translation>
    </message>
    <message>
        <source>%1 coins for %2 hands</source>
        <translation>資金 %1 枚で %2 ゲーム</translation>
    </message>
    <message>
        <source>%1 coins for %2 deals of %3 hands</source>
        <translation>資金 %1 枚で %3 ハンド × %2 ゲーム</translation>
    </message>
    <message>
        <source>The final bankroll, in coins, that this share of sessions does not pass.</source>
        <translation>最終資金がこの枚数以下になる確率が、見出しの割合です。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>Go broke %</source>
        <translation>破産 %</translation>
    </message>
    <message>
        <source>Left unable to bet, at or before the last hand.</source>
        <translation>最後のゲームまでに、ベットできなくなる確率です。</translation>
    </message>
    <message>
        <source>Royal first %</source>
        <translation>破産前にRFを引く確率 %</translation>
    </message>
    <message>
        <source>A royal comes before you go broke or stop.</source>
        <translation>破産するか終了する前に、ロイヤルが出る確率です。</translation>
    </message>
    <message>
        <source>End ahead %</source>
        <translation>プラスで終了 %</translation>
    </message>
    <message>
        <source>You end with more than you began with.</source>
        <translation>開始時より多い枚数で終わる確率です。</translation>
    </message>
    <message>
        <source>Worst 5% (coins)</source>
        <translation>下位 5%（枚）</translation>
    </message>
    <message>
        <source>Median (coins)</source>
        <translation>中央値（枚）</translation>
    </message>
    <message>
        <source>Top 5% (coins)</source>
        <translation>上位 5%（枚）</translation>
    </message>
    <message>
        <source>Chasing the royal</source>
        <translation>RF 狙い</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>ダブルアップ</translation>
    </message>
    <message>
        <source>Chasing and doubling</source>
        <translation>RF 狙い＋ダブルアップ</translation>
    </message>
    <message>
        <source>Best payout</source>
        <translation>ペイアウト最大</translation>
    </message>
    <message>
        <source>The best holds, and no doubles.</source>
        <translation>最善のホールドで、ダブルアップをしない場合です。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Bet an hour</source>
        <translation>1 時間のベット総額</translation>
    </message>
    <message>
        <source>Payout with cash back</source>
        <translation>キャッシュバック込みのペイアウト</translation>
    </message>
    <message>
        <source>Payout</source>
        <translation>ペイアウト</translation>
    </message>
    <message>
        <source>Break-even meter</source>
        <translation>損益分岐のプログレ</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 枚</translation>
    </message>
    <message>
        <source>With the best holds, and the cash back.</source>
        <translation>最善のホールドで、キャッシュバックを含めた値です。</translation>
    </message>
    <message>
        <source>Cost of a royal&apos;s cycle</source>
        <translation>RF 1 回までの平均損失</translation>
    </message>
    <message>
        <source>What you lose on average from one royal to the next, the royal itself left out.</source>
        <translation>RF を引いてから次の RF までに失う平均額です。RF の配当は含みません。</translation>
    </message>
    <message>
        <source>Length of a cycle</source>
        <translation>RF 1 回までの平均時間</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>An hour&apos;s standard deviation</source>
        <translation>1 時間の標準偏差</translation>
    </message>
    <message>
        <source>Of ever going broke, in play that never ends. Only a game that pays over 100% has one.</source>
        <translation>いつまでも打ち続けたときに破産する確率です。ペイアウトが 100% を超える場合にだけ求まります。</translation>
    </message>
    <message>
        <source>Royals</source>
        <translation>RF の回数</translation>
    </message>
    <message>
        <source>Exactly %</source>
        <translation>ちょうど %</translation>
    </message>
    <message>
        <source>At least %</source>
        <translation>それ以上 %</translation>
    </message>
    <message>
        <source>Bankroll for %1% ruin</source>
        <translation>破産率 %1% の必要資金</translation>
    </message>
    <message>
        <source>No bankroll lasts</source>
        <translation>続ければいずれ破産します</translation>
    </message>
</context>
<context>
    <name>BettingPlots</name>
    <message>
        <source>Your bet, in units: drag the bars</source>
        <translation>ベット（ユニット）：棒をドラッグして変更</translation>
    </message>
    <message>
        <source>How often, %</source>
        <translation>出現率（%）</translation>
    </message>
    <message>
        <source>Your edge, %</source>
        <translation>エッジ（%）</translation>
    </message>
    <message>
        <source>Bet: %1</source>
        <translation>ベット：%1</translation>
    </message>
    <message>
        <source>How often: %1</source>
        <translation>出現率：%1</translation>
    </message>
    <message>
        <source>Edge: %1</source>
        <translation>エッジ：%1</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>標準誤差</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>9 in 10</source>
        <translation>90% の範囲</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>50% の範囲</translation>
    </message>
    <message>
        <source>After %1 hours: median %2
9 in 10 between %3 and %4
Ruined: %5</source>
        <translation>%1 時間後：中央値 %2
90% は %3〜%4
破産：%5</translation>
    </message>
    <message>
        <source>Ruined %</source>
        <translation>破産 %</translation>
    </message>
    <message>
        <source>Percentile %1</source>
        <translation>%1 パーセンタイル</translation>
    </message>
    <message>
        <source>%1 before the round; the ends take in all beyond</source>
        <translation>ラウンド開始時の%1（両端はその先も含む）</translation>
    </message>
</context>
<context>
    <name>BlackjackSheet</name>
    <message>
        <source>Cards left, ace first: %1</source>
        <translation>残り枚数（A から順に）: %1</translation>
    </message>
    <message>
        <source>Blackjack strategy card</source>
        <translation>ブラックジャック戦略表</translation>
    </message>
    <message>
        <source>S stand, H hit, D double, P split, R surrender.</source>
        <translation>S：ステイ、H：ヒット、D：ダブル、P：スプリット、R：サレンダー。</translation>
    </message>
    <message>
        <source>Count: %1. Tags for A, 2 to 9 and T: %2.</source>
        <translation>カウント法：%1。タグ（A、2〜9、T）：%2。</translation>
    </message>
    <message>
        <source>Divide the running count by the decks unseen, and round down.</source>
        <translation>ランニングカウントを残りデッキ数で割り、小さい方の整数に丸めます。</translation>
    </message>
    <message>
        <source>Where a hand has two indices, ask about surrender first.</source>
        <translation>インデックスが 2 つあるハンドは、サレンダーを先に判断します。</translation>
    </message>
    <message>
        <source>Overall EV with best play: %1%</source>
        <translation>最善のプレイでの全体の EV：%1%</translation>
    </message>
    <message>
        <source>Play by the running count.</source>
        <translation>ランニングカウントで判断します。</translation>
    </message>
</context>
<context>
    <name>BlackjackTables</name>
    <message>
        <source>Hand</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>A total&apos;s row is the mean over the two-card hands that make it.</source>
        <translation>合計値の行は、その合計になる 2 枚のハンドの平均です。</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>EV: the mean gain, per unit of the first bet.</source>
        <translation>EV：最初のベット 1 単位あたりの平均収支です。</translation>
    </message>
    <message>
        <source>The best other action&apos;s EV before the dealer checks for blackjack. Early surrender is best when this is below -0.5.</source>
        <translation>ディーラーがブラックジャックを確認する前の、サレンダー以外で最善のアクションの EV です。-0.5 を下回るとアーリーサレンダーが最善になります。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>What this action loses against the best one, in bets.</source>
        <translation>最善のアクションと比べた損失です（ベット単位）。</translation>
    </message>
    <message>
        <source>Pre-peek</source>
        <translation>ピーク前</translation>
    </message>
    <message>
        <source>The EV before the dealer checks for blackjack, when early surrender is chosen.</source>
        <translation>ディーラーがブラックジャックを確認する前（アーリーサレンダーを選ぶ時点）の EV です。</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>次のカード</translation>
    </message>
    <message>
        <source>Chance %</source>
        <translation>確率 %</translation>
    </message>
    <message>
        <source>Then EV</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>The EV of the doubled bet after this card.</source>
        <translation>このカードを引いた後の、倍にしたベットの EV です。</translation>
    </message>
    <message>
        <source>The EV after this card, with best play from there. A bust is -1.</source>
        <translation>このカードを引き、以後を最善にプレイした場合の EV です。バーストは -1 です。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Exceptions: %1</source>
        <translation>例外：%1</translation>
    </message>
    <message>
        <source>Best: %1, EV %2</source>
        <translation>最善：%1、EV %2</translation>
    </message>
    <message>
        <source>Small letter: if that is not allowed. Bold: has an index. Underlined: within 0.01. ● some two-card hands differ, ○ only longer ones. ◥ your change.</source>
        <translation>小文字：不可のときの手。太字：インデックスあり。下線：差が 0.01 以内。● 2 枚に例外、○ 3 枚以上にのみ例外。◥ 自分で変更。</translation>
    </message>
    <message>
        <source>The card plays all lengths of a total alike, so it wins less than best play, which chases a Charlie.</source>
        <translation>この表は枚数によらず合計だけで判断するため、チャーリーを狙う最善のプレイより利益が小さくなります。</translation>
    </message>
</context>
<context>
    <name>BlackjackWords</name>
    <message>
        <source>Stand</source>
        <translation>ステイ</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>サレンダー</translation>
    </message>
    <message>
        <source>Hard %1</source>
        <translation>ハード %1</translation>
    </message>
    <message>
        <source>Soft %1</source>
        <translation>ソフト %1</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>ペア %1</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>BJ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Las Vegas Strip</source>
        <translation>ラスベガス・ストリップ</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>ダウンタウン</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>アトランティックシティ</translation>
    </message>
    <message>
        <source>European</source>
        <translation>ヨーロピアン</translation>
    </message>
    <message>
        <source>6:5 single deck</source>
        <translation>6:5 シングルデッキ</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>デッキ数</translation>
    </message>
    <message>
        <source>In an infinite deck no card dealt changes the chances.</source>
        <translation>無限デッキでは、カードを配っても確率が変わりません。</translation>
    </message>
    <message>
        <source>Dealer on soft 17</source>
        <translation>ソフト 17</translation>
    </message>
    <message>
        <source>A soft hand counts an ace as 11.</source>
        <translation>ソフトハンドとは、A を 11 と数えているハンドです。</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>ダブルの条件</translation>
    </message>
    <message>
        <source>Double the bet and take exactly one card. 9-11 and 10-11 are hard totals.</source>
        <translation>ベットを倍にして 1 枚だけ引きます。9-11 と 10-11 はハードの合計値です。</translation>
    </message>
    <message>
        <source>Double after split</source>
        <translation>スプリット後のダブル</translation>
    </message>
    <message>
        <source>Split aces never double.</source>
        <translation>スプリットした A はダブルできません。</translation>
    </message>
    <message>
        <source>Split up to</source>
        <translation>スプリットの上限</translation>
    </message>
    <message>
        <source>A pair is split again whenever this allows. Any two tens are a pair.</source>
        <translation>上限に達するまで、ペアは必ず再スプリットします。10 点札どうしはすべてペアです。</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>A の再スプリット</translation>
    </message>
    <message>
        <source>Without this, aces are split only once.</source>
        <translation>不可の場合、A のスプリットは 1 回だけです。</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>スプリット A のヒット</translation>
    </message>
    <message>
        <source>Without this, each split ace gets one card.</source>
        <translation>不可の場合、スプリットした A には 1 枚ずつしか配られません。</translation>
    </message>
    <message>
        <source>Give up half the bet: late is after the dealer checks for blackjack, early is before.</source>
        <translation>ベットの半分を放棄して降ります。レイトはディーラーがブラックジャックを確認した後、アーリーは確認する前に選びます。</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>ホールカード</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>BJ の配当</translation>
    </message>
    <message>
        <source>Any odds or number, such as 6:5 or 1.2.</source>
        <translation>6:5 や 1.2 のように、比または数値で入力します。</translation>
    </message>
    <message>
        <source>Split strategy</source>
        <translation>スプリット後の戦略</translation>
    </message>
    <message>
        <source>No split</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>%1 hands</source>
        <translation>%1 ハンド</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>ステイ</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Any two</source>
        <translation>任意の 2 枚</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>可</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>レイト</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>アーリー</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>BJ</source>
        <translation>BJ</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Infinite deck</source>
        <translation>無限デッキ</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 枚</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>1 デッキ</translation>
    </message>
    <message>
        <source>%1 decks</source>
        <translation>%1 デッキ</translation>
    </message>
    <message>
        <source>double any two</source>
        <translation>ダブル制限なし</translation>
    </message>
    <message>
        <source>no doubling</source>
        <translation>ダブル不可</translation>
    </message>
    <message>
        <source>double on %1</source>
        <translation>ダブルは %1</translation>
    </message>
    <message>
        <source>late surrender</source>
        <translation>レイトサレンダー</translation>
    </message>
    <message>
        <source>early surrender</source>
        <translation>アーリーサレンダー</translation>
    </message>
    <message>
        <source>blackjack pays %1</source>
        <translation>BJ 配当 %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Split to %1</source>
        <translation>スプリットは %1 ハンドまで</translation>
    </message>
    <message>
        <source>double after split</source>
        <translation>スプリット後ダブル可</translation>
    </message>
    <message>
        <source>resplit aces</source>
        <translation>A の再スプリット可</translation>
    </message>
    <message>
        <source>hit split aces</source>
        <translation>スプリットした A にヒット可</translation>
    </message>
    <message>
        <source>splits played with care</source>
        <translation>スプリット後は専用の戦略</translation>
    </message>
    <message>
        <source>dealer peeks</source>
        <translation>ピークあり</translation>
    </message>
    <message>
        <source>no hole card</source>
        <translation>ホールカードなし</translation>
    </message>
    <message>
        <source>Cards left, ace first: %1</source>
        <translation>残り枚数（A から順に）: %1</translation>
    </message>
    <message>
        <source>How split hands are played. As unsplit (CDZ): as the same cards would play with no split. Adjusted (CDP1): best with one more pair card gone. Exact (CDP): best for each number of pair cards gone.</source>
        <translation>スプリット後のプレイ方法です。通常どおり（CDZ）：スプリットしていない場合と同じ。補正あり（CDP1）：ペアのカードがもう 1 枚減ったものとして最善。厳密（CDP）：減った枚数ごとに最善。</translation>
    </message>
    <message>
        <source>As unsplit</source>
        <translation>通常どおり</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>補正あり</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Surr.</source>
        <translation>SUR</translation>
    </message>
    <message>
        <source>%1 against %2, if not split</source>
        <translation>%1 対 %2（スプリットしない場合）</translation>
    </message>
    <message>
        <source>%1 against %2, with no doubling</source>
        <translation>%1 対 %2（ダブル不可の卓）</translation>
    </message>
    <message>
        <source>no hole card, original bets only</source>
        <translation>ホールカードなし（OBO）</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>%1 カードチャーリー</translation>
    </message>
    <message>
        <source>With a peek the dealer checks for blackjack first. With no hole card, a dealer blackjack takes doubled and split bets too, unless the rule is OBO: original bets only.</source>
        <translation>ピークありでは、ディーラーが先にブラックジャックを確認します。ホールカードなしでは、ディーラーのブラックジャックにダブルやスプリットの追加ベットも取られます。OBO なら、失うのは最初のベットだけです。</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>チャーリー</translation>
    </message>
    <message>
        <source>A hand that reaches this many cards without busting wins at once, unless the dealer has blackjack.</source>
        <translation>バーストせずにこの枚数に達すると、その場で勝ちになります。ただしディーラーのブラックジャックには負けます。</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>スプリット不可</translation>
    </message>
    <message>
        <source>Original bets</source>
        <translation>OBO</translation>
    </message>
</context>
<context>
    <name>CardTables</name>
    <message>
        <source>Wilds</source>
        <translation>ワイルド</translation>
    </message>
    <message>
        <source>The number of wild cards dealt.</source>
        <translation>配られたワイルドの枚数です。</translation>
    </message>
    <message>
        <source>Hold the first that fits</source>
        <translation>最初に当てはまるものをホールド</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Click one to open it.</source>
        <translation>クリックすると例を開きます。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Never reached</source>
        <translation>使われません</translation>
    </message>
    <message>
        <source>The card holds</source>
        <translation>戦略表のホールド</translation>
    </message>
    <message>
        <source>Best hold</source>
        <translation>最善のホールド</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Over all hands of this kind, with the royal at the strategy value.</source>
        <translation>この種類のハンド全体での損失です。ロイヤルの配当は想定RF値とします。</translation>
    </message>
    <message>
        <source>No line need move up to %1, where the card loses %2 points.</source>
        <translation>%1 まで入れ替えは不要です。その時点での損失は %2 ポイントです。</translation>
    </message>
    <message>
        <source>At %1 the card loses %2 points with these moves, and %3 without.</source>
        <translation>%1 での損失は、入れ替えれば %2 ポイント、そのままなら %3 ポイントです。</translation>
    </message>
    <message>
        <source>From meter</source>
        <translation>プログレ</translation>
    </message>
    <message>
        <source>From strategy
value</source>
        <translation>想定RF値</translation>
    </message>
    <message>
        <source>This line moves to just above that one</source>
        <translation>左の行を右の行のすぐ上へ</translation>
    </message>
    <message>
        <source>%2 (#%1) &gt; %4 (#%3)</source>
        <translation>%2（#%1）&gt; %4（#%3）</translation>
    </message>
</context>
<context>
    <name>CostWords</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>That is %1 of the pot.</source>
        <translation>ポットの %1 です。</translation>
    </message>
    <message>
        <source>With rake there are no bounds.</source>
        <translation>レーキありでは上下限を求められません。</translation>
    </message>
    <message>
        <source>The true cost lies between %1 and %2.</source>
        <translation>真の損失は %1～%2 の範囲にあります。</translation>
    </message>
    <message>
        <source>The true cost lies within these bounds. A finer accuracy narrows them.</source>
        <translation>真の損失は必ずこの範囲にあります。精度を上げると範囲が狭まります。</translation>
    </message>
    <message>
        <source>EV lost</source>
        <translation>EV ロス</translation>
    </message>
    <message>
        <source>% pot</source>
        <translation>ポット比 %</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>CountTables</name>
    <message>
        <source>The order to learn them in. Those on your card are bold.</source>
        <translation>覚えるべき順番です。自分の表に載っているものは太字です。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>The count at which the play changes, with your cards and the upcard counted. The play at the slider&apos;s count is orange.</source>
        <translation>プレイが変わるカウントです。自分のカードとアップカードも数えます。スライダーのカウントでのプレイをオレンジで示します。</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>未満</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>What the index adds with your ramp, in units for each 100 rounds.</source>
        <translation>今のベットランプでこのインデックスが増やす利益です（100 ラウンドあたりのユニット）。</translation>
    </message>
    <message>
        <source>Sum %</source>
        <translation>累計 %</translation>
    </message>
    <message>
        <source>The share of all the indices&apos; gain that the rows up to here give.</source>
        <translation>全インデックスの効果のうち、この順位までで得られる割合です。</translation>
    </message>
    <message>
        <source>From the floored count</source>
        <translation>整数カウントでの境目</translation>
    </message>
    <message>
        <source>On your card</source>
        <translation>自分の表に掲載</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>掛けない</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>掛ける</translation>
    </message>
    <message>
        <source>Play by the floored count from %1.</source>
        <translation>整数に切り下げたカウントでは %1 からです。</translation>
    </message>
    <message>
        <source>The floored count, with your cards and the upcard counted.</source>
        <translation>整数に切り下げたカウントです。自分のカードとアップカードも数えます。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>見送り</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Below %1</source>
        <translation>%1 未満</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>Dealt %</source>
        <translation>深さ %</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Win an hour</source>
        <translation>時給</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Risk %</source>
        <translation>破産率 %</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Gain/100</source>
        <translation>効果/100</translation>
    </message>
    <message>
        <source>%1, no surr.</source>
        <translation>%1、SUR 不可</translation>
    </message>
    <message>
        <source>From it</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>No</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>ベットなし</translation>
    </message>
</context>
<context>
    <name>CountWords</name>
    <message>
        <source>Your own</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>%1, %2 dealt</source>
        <translation>%1、%2 まで配る</translation>
    </message>
    <message>
        <source>no indices</source>
        <translation>インデックスなし</translation>
    </message>
    <message>
        <source>one index</source>
        <translation>インデックス 1 個</translation>
    </message>
    <message>
        <source>%1 indices</source>
        <translation>インデックス %1 個</translation>
    </message>
    <message>
        <source>ramp %1</source>
        <translation>ランプ %1</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Play by the total</source>
        <translation>スプリットせず、合計に従う</translation>
    </message>
    <message>
        <source>%1 if allowed, or else %2</source>
        <translation>%1（できなければ%2）</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1（%2 開始）</translation>
    </message>
    <message>
        <source>No split</source>
        <translation>分けない</translation>
    </message>
</context>
<context>
    <name>CurvePlots</name>
    <message>
        <source>Payout</source>
        <translation>ペイアウト</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>比較用：%1</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>選択中：%1</translation>
    </message>
    <message>
        <source>Strategy value %1
One royal in %2
Payout %3</source>
        <translation>想定RF値 %1
RF 頻度 1/%2
ペイアウト %3</translation>
    </message>
    <message>
        <source>Royal frequency</source>
        <translation>RF 頻度</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>Break even</source>
        <translation>損益分岐</translation>
    </message>
    <message>
        <source>Best at %1: %2</source>
        <translation>%1 での最善：%2</translation>
    </message>
    <message>
        <source>%1, where the drag began</source>
        <translation>ドラッグ前（%1）</translation>
    </message>
    <message>
        <source>Break even, with cash back</source>
        <translation>損益分岐（キャッシュバック込み）</translation>
    </message>
    <message>
        <source>Wheel&apos;s mean prize</source>
        <translation>ホイールの平均配当</translation>
    </message>
    <message>
        <source>Cost of chasing (points)</source>
        <translation>RF 狙いの損失（ポイント）</translation>
    </message>
    <message>
        <source>Best payout</source>
        <translation>ペイアウト最大</translation>
    </message>
    <message>
        <source>Cost of playing as if the royal paid %1</source>
        <translation>想定RF値 %1 の損失</translation>
    </message>
    <message>
        <source>Breaks even at %1</source>
        <translation>%1 で損益分岐</translation>
    </message>
    <message>
        <source>Now %1: %2</source>
        <translation>現在 %1：%2</translation>
    </message>
    <message>
        <source>Wheel&apos;s mean %1
Best payout %2
Chasing %3</source>
        <translation>ホイール平均 %1
ペイアウト最大 %2
RF 狙い %3</translation>
    </message>
    <message>
        <source>Cost of keeping royals at 1 in %1</source>
        <translation>RF 頻度 1/%1 を保つ損失</translation>
    </message>
</context>
<context>
    <name>CurveTables</name>
    <message>
        <source>Play as if the
royal paid</source>
        <translation>想定RF値</translation>
    </message>
    <message>
        <source>The strategy value. Click a row to play that strategy.</source>
        <translation>ホールドを選ぶときに想定する RF の配当です。行をクリックすると、その戦略に切り替わります。</translation>
    </message>
    <message>
        <source>One royal in</source>
        <translation>RF 1 回あたり
のゲーム数</translation>
    </message>
    <message>
        <source>Payout %</source>
        <translation>ペイアウト %</translation>
    </message>
    <message>
        <source>More
royals %</source>
        <translation>RF の
増加 %</translation>
    </message>
    <message>
        <source>Than with the best payout.</source>
        <translation>ペイアウト最大の戦略と比べた値です。</translation>
    </message>
    <message>
        <source>Royals per
%1 deals</source>
        <translation>%1
ゲーム中の RF</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>変わるホールド</translation>
    </message>
    <message>
        <source>Since the row above: the new hold &gt; the old one. Point at a row for plain words and an example.</source>
        <translation>1 つ上の行からの変化を「新しいホールド &gt; 元のホールド」で示します。マウスを重ねると説明と例が出ます。</translation>
    </message>
    <message>
        <source>all five</source>
        <translation>5 枚すべて</translation>
    </message>
    <message>
        <source>From %1, with %2, hold %3 instead of %4.</source>
        <translation>例：%2 では、%1 から「%4」をやめて「%3」にします。</translation>
    </message>
    <message>
        <source>Overtake</source>
        <translation>逆転</translation>
    </message>
    <message>
        <source>The first kind of hold becomes better than the second. Click a row to open its example.</source>
        <translation>左のホールドが右のホールドより有利になります。行をクリックすると例を開きます。</translation>
    </message>
    <message>
        <source>Royals
added</source>
        <translation>ロイヤル
の増加</translation>
    </message>
    <message>
        <source>Per %1 deals.</source>
        <translation>%1 回あたりの値です。</translation>
    </message>
    <message>
        <source>Cost
(points)</source>
        <translation>損失
（ポイント）</translation>
    </message>
    <message>
        <source>The payout given up, at the progressive. Below zero it is a gain.</source>
        <translation>現在のプログレで失うペイアウトです。負の値は得になることを表します。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>The exact strategy value of its largest step, which the example makes.</source>
        <translation>最も大きな段差が生じる正確な想定RF値です。例のハンドはここで切り替わります。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Old hold</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>New hold</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>no card</source>
        <translation>全チェンジ</translation>
    </message>
</context>
<context>
    <name>ExportWords</name>
    <message>
        <source>Out of date</source>
        <translation>未更新</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>Copy the &amp;numbers</source>
        <translation>数値をコピー(&amp;N)</translation>
    </message>
    <message>
        <source>Copy as a p&amp;icture</source>
        <translation>画像としてコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Copy as &amp;HTML source</source>
        <translation>HTML ソースとしてコピー(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>CSV でエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>PNG で保存(&amp;P)…</translation>
    </message>
    <message>
        <source>There is nothing here yet</source>
        <translation>まだ何もありません</translation>
    </message>
</context>
<context>
    <name>FitTables</name>
    <message>
        <source>Term</source>
        <translation>項</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>What the factor adds, other things equal. Positions are against an undercard.</source>
        <translation>ほかの条件が同じときに、そのファクターが上乗せする量です。位置のファクターはアンダーカードが基準です。</translation>
    </message>
    <message>
        <source>Ordinary
error</source>
        <translation>通常の
標準誤差</translation>
    </message>
    <message>
        <source>The standard error if every card were independent.</source>
        <translation>すべてのカードが独立だと仮定した場合の標準誤差です。</translation>
    </message>
    <message>
        <source>Clustered
error</source>
        <translation>クラスター
標準誤差</translation>
    </message>
    <message>
        <source>The standard error that allows for one flop&apos;s cards being alike.</source>
        <translation>同じフロップのカードどうしが似ていることを考慮した標準誤差です。</translation>
    </message>
    <message>
        <source>The chance of so large an estimate if the factor did nothing.</source>
        <translation>そのファクターに効果がない場合に、これほど大きな推定値が出る確率です。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Click a row to open its flop.</source>
        <translation>行をクリックすると、そのフロップを開きます。</translation>
    </message>
    <message>
        <source>Turn card</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>%1 (%2), with 95% intervals</source>
        <translation>%1（%2）と 95% 信頼区間</translation>
    </message>
    <message>
        <source>P-values and intervals use the clustered errors.</source>
        <translation>p 値と信頼区間にはクラスター標準誤差を使っています。</translation>
    </message>
    <message>
        <source>P-values and intervals use the ordinary errors.</source>
        <translation>p 値と信頼区間には通常の標準誤差を使っています。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>定義不能</translation>
    </message>
    <message>
        <source>R² %1 over %2 rows (flops: %3).</source>
        <translation>R² %1（%3 フロップ、%2 行）。</translation>
    </message>
    <message>
        <source>Half of the 95% interval.</source>
        <translation>95% 信頼区間の半分の幅です。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>The best choice, on every tab.</source>
        <translation>どのタブでも、最善の選択を表します。</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV（期待値）</translation>
    </message>
    <message>
        <source>Expected value: the mean result of a choice over all the ways the cards can fall. It says nothing of one session.</source>
        <translation>カードの出方をすべて考えたときの、その選択の平均的な結果です。1 回の勝負の結果を予言するものではありません。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Upcard</source>
        <translation>アップカード</translation>
    </message>
    <message>
        <source>The blackjack dealer&apos;s face-up card.</source>
        <translation>ブラックジャックで、ディーラーが表向きにしているカードです。</translation>
    </message>
    <message>
        <source>Soft hand</source>
        <translation>ソフトハンド</translation>
    </message>
    <message>
        <source>One with an ace that counts as 11.</source>
        <translation>A を 11 と数えているハンドです。</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>The dealer checks for blackjack before you play.</source>
        <translation>プレイの前に、ディーラーがブラックジャックかどうかを確認することです。</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>A card counter&apos;s running count, divided by the decks left.</source>
        <translation>ランニングカウントを残りデッキ数で割った値です。</translation>
    </message>
    <message>
        <source>Payout</source>
        <translation>ペイアウト</translation>
    </message>
    <message>
        <source>In video poker, the mean pay divided by the bet.</source>
        <translation>ビデオポーカーで、平均配当をベット額で割った値です。</translation>
    </message>
    <message>
        <source>Progressive</source>
        <translation>プログレ</translation>
    </message>
    <message>
        <source>A royal flush prize that grows until someone wins it.</source>
        <translation>誰かが当てるまで増え続ける、ロイヤルフラッシュの配当（プログレッシブ）です。</translation>
    </message>
    <message>
        <source>Strategy value</source>
        <translation>想定RF値</translation>
    </message>
    <message>
        <source>What you pretend a royal pays when you choose holds. It trades payout for more frequent royals.</source>
        <translation>ホールドを選ぶときに想定するロイヤルの配当です。高くするとペイアウトと引き換えにロイヤルが出やすくなります。</translation>
    </message>
    <message>
        <source>Flop, turn, river</source>
        <translation>フロップ、ターン、リバー</translation>
    </message>
    <message>
        <source>Hold&apos;em&apos;s first three shared cards, the fourth and the fifth.</source>
        <translation>ホールデムの共通カードのうち、最初の 3 枚、4 枚目、5 枚目です。</translation>
    </message>
    <message>
        <source>OOP and IP</source>
        <translation>OOP と IP</translation>
    </message>
    <message>
        <source>The player who acts first, and the one who acts last.</source>
        <translation>先にアクションするプレイヤーと、後にアクションするプレイヤーです。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>レンジ</translation>
    </message>
    <message>
        <source>All the hands that a player may hold, each with a weight.</source>
        <translation>プレイヤーが持ちうるハンドの全体で、それぞれに重みがあります。</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>エクイティ</translation>
    </message>
    <message>
        <source>A player&apos;s share of the pot if no more bets were made.</source>
        <translation>以後ベットがない場合の、ポットの取り分です。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>ファクター</translation>
    </message>
    <message>
        <source>A kind of turn card, such as an overcard or one that pairs the board.</source>
        <translation>オーバーカードやボードがペアになるカードなど、ターンの種類です。</translation>
    </message>
    <message>
        <source>Rag</source>
        <translation>Rag</translation>
    </message>
    <message>
        <source>A turn card that changes little. You can edit the rule.</source>
        <translation>状況をほとんど変えないターンです。条件は変更できます。</translation>
    </message>
    <message>
        <source>Exploitability</source>
        <translation>搾取可能性</translation>
    </message>
    <message>
        <source>What a perfect opponent could gain against a solved strategy. Zero is exact.</source>
        <translation>求めた戦略に対して、完璧な相手が得られる利益です。0 なら厳密解です。</translation>
    </message>
    <message>
        <source>Clustered error</source>
        <translation>クラスター標準誤差</translation>
    </message>
    <message>
        <source>A standard error that allows for the turns of one flop being alike.</source>
        <translation>同じフロップのターンどうしが似ていることを考慮した標準誤差です。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>About Strategy Explorer</source>
        <translation>Strategy Explorer について</translation>
    </message>
    <message>
        <source>Blackjack, video poker and hold&apos;em turn cards, by the numbers.</source>
        <translation>ブラックジャック、ビデオポーカー、ホールデムのターンを数字で読み解きます。</translation>
    </message>
    <message>
        <source>Its figures are mathematical expectations, and no promise of winning.</source>
        <translation>表示されるのは数学的な期待値であり、勝ちを保証するものではありません。</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty. Built with Qt %1.</source>
        <translation>GNU GPL バージョン 3 以降に基づく、無保証の自由ソフトウェアです。Qt %1 を使用しています。</translation>
    </message>
    <message>
        <source>One percentage point, as from 97% to 98%.</source>
        <translation>パーセントの差です。97% と 98% の差が 1 ポイントです。</translation>
    </message>
    <message>
        <source>EQ vs range</source>
        <translation>EQ 対レンジ</translation>
    </message>
    <message>
        <source>Equity against all of the opponent&apos;s hands. It needs no solve.</source>
        <translation>相手のレンジ全体に対するエクイティ。解析しなくても求まります。</translation>
    </message>
    <message>
        <source>EQ vs callers</source>
        <translation>EQ 対コール</translation>
    </message>
    <message>
        <source>Equity against only the hands that call the flop.</source>
        <translation>フロップでコールしたハンドだけに対するエクイティ。</translation>
    </message>
    <message>
        <source>EQ in this line</source>
        <translation>ライン内 EQ</translation>
    </message>
    <message>
        <source>Equity between only the hands that take the flop&apos;s line.</source>
        <translation>フロップでそのラインを通ったハンド同士のエクイティ。</translation>
    </message>
    <message>
        <source>Forced line</source>
        <translation>固定ライン</translation>
    </message>
    <message>
        <source>Moves on the flop that are made with every hand.</source>
        <translation>フロップで全ハンドが必ず取るアクションの流れ。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ノードロック</translation>
    </message>
    <message>
        <source>A mix of moves that some hands must play, to see how it is exploited.</source>
        <translation>一部のハンドの戦略を固定すること。相手がどうエクスプロイトするかを調べられます。</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>レーキ</translation>
    </message>
    <message>
        <source>The house&apos;s share of each pot, up to a cap.</source>
        <translation>ポットごとに引かれる手数料。上限をキャップと呼びます。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>The count at which the best play of a hand changes.</source>
        <translation>ハンドの最善のプレイが変わるカウントです。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>ベットランプ</translation>
    </message>
    <message>
        <source>How many units a counter bets at each count.</source>
        <translation>カウントごとに何ユニット賭けるかを決めたものです。</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>ペネトレーション</translation>
    </message>
    <message>
        <source>How much of the shoe is dealt before the shuffle.</source>
        <translation>シャッフルまでにシューをどこまで配るかです。</translation>
    </message>
    <message>
        <source>N0 and SCORE</source>
        <translation>N0 と SCORE</translation>
    </message>
    <message>
        <source>The rounds until the mean win is one standard deviation, and 1,000,000 divided by that.</source>
        <translation>N0 は期待利益が標準偏差 1 つ分に達するまでのラウンド数、SCORE は 1,000,000 ÷ N0 です。</translation>
    </message>
    <message>
        <source>3 RF &gt; 2P</source>
        <translation>3 RF &gt; 2P</translation>
    </message>
    <message>
        <source>Three cards to a royal are now a better hold than two pair. ST is a straight, FL a flush, FH a full house, and 3K three of a kind.</source>
        <translation>ツーペアを崩してロイヤル狙いの 3 枚を残すほうが有利になる、という意味です。ST はストレート、FL はフラッシュ、FH はフルハウス、3K はスリーカードです。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>同系統</translation>
    </message>
    <message>
        <source>Video poker games with the same deck and lines. A variant such as 9/6 gives the full house&apos;s and the flush&apos;s pay for one coin.</source>
        <translation>デックと役が同じビデオポーカーのことです。9/6 などの型は、1 枚ベットあたりのフルハウスとフラッシュの配当を表します。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>What kind of flop it is: paired, of how many suits, connected, and how high.</source>
        <translation>ペアの有無、スートの数、コネクトの有無、ハイカードで見たフロップの種類です。</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>上下限</translation>
    </message>
    <message>
        <source>The least and the most that a figure can truly be, given how far it is solved.</source>
        <translation>解析の精度から見て、真の値が取りうる最小値と最大値です。</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>リーク</translation>
    </message>
    <message>
        <source>A mistake that you keep making. Practice ranks yours by what they cost in play.</source>
        <translation>繰り返してしまうミスのことです。「練習」では、実戦での損失が大きい順に示します。</translation>
    </message>
</context>
<context>
    <name>Hourly</name>
    <message>
        <source>Money that this costs you an hour</source>
        <translation>1 時間あたりの損失額</translation>
    </message>
    <message>
        <source>at %1 rounds of %2</source>
        <translation>ベット %2、1 時間に %1 ラウンド</translation>
    </message>
</context>
<context>
    <name>MoneyWords</name>
    <message>
        <source>Coins</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>メダル</translation>
    </message>
    <message>
        <source>Dollars</source>
        <translation>ドル</translation>
    </message>
    <message>
        <source>Yen</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Euros</source>
        <translation>ユーロ</translation>
    </message>
    <message>
        <source>Pounds</source>
        <translation>ポンド</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 枚</translation>
    </message>
    <message>
        <source>%1 medals</source>
        <translation>%1 枚</translation>
    </message>
    <message>
        <source>¥%1</source>
        <translation>%1 円</translation>
    </message>
    <message>
        <source>%1 hands an hour</source>
        <translation>1 時間に %1 ゲーム</translation>
    </message>
    <message>
        <source>%1 deals an hour, of %2 hands each</source>
        <translation>1 時間に %2 ハンド × %1 ゲーム</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>フォールド</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>コール</translation>
    </message>
    <message>
        <source>Bet %1</source>
        <translation>ベット %1</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>レイズ %1</translation>
    </message>
    <message>
        <source>All-in %1</source>
        <translation>オールイン %1</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>%1 チェック</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 フォールド</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 コール</translation>
    </message>
    <message>
        <source>%1 bets %2</source>
        <translation>%1 ベット %2</translation>
    </message>
    <message>
        <source>%1 raises to %2</source>
        <translation>%1 レイズ %2</translation>
    </message>
    <message>
        <source>%1 is all-in</source>
        <translation>%1 オールイン</translation>
    </message>
    <message>
        <source>Checked through</source>
        <translation>両者チェック</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>常に%1</translation>
    </message>
    <message>
        <source>%1 (%2% of the time)</source>
        <translation>%1（頻度 %2%）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>全ハンド</translation>
    </message>
    <message>
        <source>Straight+</source>
        <translation>ストレート以上</translation>
    </message>
    <message>
        <source>Set or trips</source>
        <translation>セット／トリップス</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>ツーペア</translation>
    </message>
    <message>
        <source>Overpair</source>
        <translation>オーバーペア</translation>
    </message>
    <message>
        <source>Top pair</source>
        <translation>トップペア</translation>
    </message>
    <message>
        <source>Second pair</source>
        <translation>セカンドペア</translation>
    </message>
    <message>
        <source>Weaker pair</source>
        <translation>ウィークペア</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ドロー</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>エアー</translation>
    </message>
    <message>
        <source>%1 to act</source>
        <translation>%1 のアクション</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>River</source>
        <translation>リバー</translation>
    </message>
</context>
<context>
    <name>PokerSheet</name>
    <message>
        <source>Take the first line that fits, and within it the first detail. Sizes count wild cards. A gap is a straight lost to a missing rank or to the end of the ranks. A high card would make a paying pair.</source>
        <translation>上から見て最初に当てはまる行を選び、行の中では先に書かれたものを優先します。枚数はワイルドを含みます。ギャップは、ランクの抜けや端のために作れないストレートの数です。ハイカードは、ペアになると配当が付くカードです。</translation>
    </message>
    <message>
        <source>No wild card</source>
        <translation>ワイルドなし</translation>
    </message>
    <message>
        <source>1 wild card</source>
        <translation>ワイルド 1 枚</translation>
    </message>
    <message>
        <source>%1 wild cards</source>
        <translation>ワイルド %1 枚</translation>
    </message>
    <message>
        <source>Hold the first that fits</source>
        <translation>最初に当てはまるものをホールド</translation>
    </message>
    <message>
        <source>For a strategy value of %1. The card pays %2, and perfect play for that value %3.</source>
        <translation>想定RF値 %1 の戦略表です。ペイアウトはこの表で %2、同じ想定RF値の最適プレイで %3 です。</translation>
    </message>
    <message>
        <source>Pays for %1 coins: %2</source>
        <translation>%1 枚ベットの配当：%2</translation>
    </message>
</context>
<context>
    <name>PokerTables</name>
    <message>
        <source>Discard all</source>
        <translation>全チェンジ</translation>
    </message>
    <message>
        <source>One in</source>
        <translation>何回に 1 回</translation>
    </message>
    <message>
        <source>Payout %</source>
        <translation>ペイアウト %</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>役</translation>
    </message>
    <message>
        <source>Pay (coins)</source>
        <translation>配当（枚）</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>組み合わせ数</translation>
    </message>
    <message>
        <source>Exact, out of the total in the last row.</source>
        <translation>最終行の合計に対する正確な数です。</translation>
    </message>
    <message>
        <source>Probability %</source>
        <translation>確率 %</translation>
    </message>
    <message>
        <source>What this line adds to the payout.</source>
        <translation>ペイアウトのうち、この役による分です。</translation>
    </message>
    <message>
        <source>Share of
payout %</source>
        <translation>ペイアウト
構成比 %</translation>
    </message>
    <message>
        <source>Share of
variance %</source>
        <translation>分散
構成比 %</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>The mean pay, with the royal at the strategy value.</source>
        <translation>ロイヤルの配当を想定RF値とした場合の平均配当です。</translation>
    </message>
    <message>
        <source>The number of draws that end on this line.</source>
        <translation>この役になるドローの数です。</translation>
    </message>
    <message>
        <source>From strategy value</source>
        <translation>この想定RF値から</translation>
    </message>
    <message>
        <source>Best hold</source>
        <translation>最善のホールド</translation>
    </message>
    <message>
        <source>Real EV
(coins)</source>
        <translation>実際の EV
（枚）</translation>
    </message>
    <message>
        <source>The mean pay, with the royal at what the machine pays.</source>
        <translation>RF の配当を実際のプログレとした平均配当です。</translation>
    </message>
    <message>
        <source>Real cost
(coins)</source>
        <translation>実際の損失
（枚）</translation>
    </message>
    <message>
        <source>Against the hold that is really worth most.</source>
        <translation>実際の EV が最も高いホールドとの差です。</translation>
    </message>
    <message>
        <source>Pretended EV
(coins)</source>
        <translation>想定上の EV
（枚）</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>配当の型</translation>
    </message>
    <message>
        <source>The pays for one coin by which players tell machines apart.</source>
        <translation>台を見分ける目安になる、1 枚ベットあたりの配当です。</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>RF</translation>
    </message>
    <message>
        <source>With the best holds.</source>
        <translation>最善のホールドの場合です。</translation>
    </message>
    <message>
        <source>Against yours</source>
        <translation>今の台との差</translation>
    </message>
    <message>
        <source>In points.</source>
        <translation>単位はポイントです。</translation>
    </message>
    <message>
        <source>Break-even meter</source>
        <translation>損益分岐のプログレ</translation>
    </message>
    <message>
        <source>Without cash back.</source>
        <translation>キャッシュバックは含みません。</translation>
    </message>
</context>
<context>
    <name>PokerWords</name>
    <message>
        <source>%1 · RF progressive %2 · strategy value %3</source>
        <translation>%1 · RF プログレ %2 · 想定RF値 %3</translation>
    </message>
    <message>
        <source>with the best holds</source>
        <translation>最善のホールドの場合</translation>
    </message>
    <message>
        <source>playing as if the royal paid %1</source>
        <translation>想定RF値 %1 の場合</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>出ない</translation>
    </message>
    <message>
        <source>The wheel counts as its mean, so its own spread is left out.</source>
        <translation>ホイールは平均値で計算しているため、ホイール自体のばらつきは含みません。</translation>
    </message>
</context>
<context>
    <name>PositionTables</name>
    <message>
        <source>Frequency %</source>
        <translation>頻度 %</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Reach %</source>
        <translation>到達率 %</translation>
    </message>
    <message>
        <source>How much of this hand gets here.</source>
        <translation>このハンドがここまで到達する割合です。</translation>
    </message>
    <message>
        <source>In chips, from this point on.</source>
        <translation>この時点以降の値です（チップ）。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>EV of %1</source>
        <translation>%1 の EV</translation>
    </message>
    <message>
        <source>%1 of the range</source>
        <translation>レンジの %1</translation>
    </message>
    <message>
        <source>After %</source>
        <translation>ロック後 %</translation>
    </message>
    <message>
        <source>Before %</source>
        <translation>ロック前 %</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>役</translation>
    </message>
    <message>
        <source>combos</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Each counts by how much of it gets here.</source>
        <translation>各コンボを、ここに到達する割合に応じて数えます。</translation>
    </message>
    <message>
        <source>EQ %</source>
        <translation>EQ %</translation>
    </message>
    <message>
        <source>plays</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>コンボ数</translation>
    </message>
    <message>
        <source>Share %</source>
        <translation>割合 %</translation>
    </message>
    <message>
        <source>EV %1, which is %2 below the best. Played %3 of the time.</source>
        <translation>EV は %1、最善との差は %2。頻度は %3。</translation>
    </message>
    <message>
        <source>Equity %1, EV %2</source>
        <translation>エクイティ %1、EV %2</translation>
    </message>
</context>
<context>
    <name>ProgressPlot</name>
    <message>
        <source>MMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1, answer %2: %3 given up, %4 right</source>
        <translation>%1、%2 問目：損失 %3、正答率 %4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Given up %</source>
        <translation>損失 %</translation>
    </message>
    <message>
        <source>Right %</source>
        <translation>正答率 %</translation>
    </message>
    <message>
        <source>Given up (left)</source>
        <translation>損失（左軸）</translation>
    </message>
    <message>
        <source>Right answers (right)</source>
        <translation>正答率（右軸）</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Save the changes to %1?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>保存しない(&amp;D)</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere after this window read it. Overwriting it loses those changes.</source>
        <translation>「%1」は、このウィンドウで開いた後にほかで変更されています。上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書きする(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Load the file</source>
        <translation>ファイルを読み込む(&amp;L)</translation>
    </message>
    <message>
        <source>%1 differs from the inputs in this window, and may have been changed elsewhere. Load it? Undo brings these inputs back.</source>
        <translation>「%1」の内容が、このウィンドウの入力と異なります。ほかで変更された可能性があります。ファイルを読み込みますか？ 現在の入力は「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>&amp;Keep these inputs</source>
        <translation>現在の入力を使う(&amp;K)</translation>
    </message>
    <message>
        <source>Workspaces (*.workspace *.json)</source>
        <translation>ワークスペース (*.workspace *.json)</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF ファイル (*.pdf)</translation>
    </message>
</context>
<context>
    <name>StudyArticle</name>
    <message>
        <source>Turn cards: %1</source>
        <translation>ターンの集合分析：%1</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Made with Strategy Explorer %1.</source>
        <translation>Strategy Explorer %1 で作成。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>わかったこと</translation>
    </message>
    <message>
        <source>Each effect is with other things equal, and has its 95% interval.</source>
        <translation>効果はいずれも、ほかの条件が同じ場合の値です。± は 95% 信頼区間です。</translation>
    </message>
    <message>
        <source>A rule of thumb for %1&apos;s turn bet</source>
        <translation>%1 のターンベットの目安</translation>
    </message>
    <message>
        <source>Bet mix by factor</source>
        <translation>ファクター別のベット構成</translation>
    </message>
    <message>
        <source>What each factor adds. Grey may be chance.</source>
        <translation>各ファクターの効果（灰色は偶然の範囲）</translation>
    </message>
    <message>
        <source>%1: %2 (A) against %3 (B)</source>
        <translation>%1：%2（A）と %3（B）の比較</translation>
    </message>
    <message>
        <source>Rules for the flop bet</source>
        <translation>フロップベットのルール比較</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>ファクター</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>ファクター</translation>
    </message>
    <message>
        <source>The turn card</source>
        <translation>ターンの条件</translation>
    </message>
    <message>
        <source>A-2-3-4-5 does not count as a run.</source>
        <translation>A-2-3-4-5 は連続とみなしません。</translation>
    </message>
</context>
<context>
    <name>StudyWords</name>
    <message>
        <source>Example: exact equity on all 1,755 flops, with the example ranges</source>
        <translation>例：サンプルのレンジによる、全 1,755 フロップの正確なエクイティ</translation>
    </message>
    <message>
        <source>EQ in this line</source>
        <translation>ライン内 EQ</translation>
    </message>
    <message>
        <source>EQ in report</source>
        <translation>レポートの EQ</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1 の %2</translation>
    </message>
    <message>
        <source>Both players&apos; %1</source>
        <translation>両者を混ぜた %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 flops</source>
        <translation>%1のフロップ</translation>
    </message>
    <message>
        <source>All flops</source>
        <translation>全フロップ</translation>
    </message>
    <message>
        <source>the usual terms</source>
        <translation>標準の説明変数</translation>
    </message>
    <message>
        <source>your own terms</source>
        <translation>説明変数を変更済み</translation>
    </message>
    <message>
        <source>%1 of %2 flops</source>
        <translation>%1 / %2 フロップ</translation>
    </message>
    <message>
        <source>%1 bets 25% or 35%, %2 calls</source>
        <translation>%1 ベット 25% か 35%、%2 コール</translation>
    </message>
    <message>
        <source>%1, on a free flop</source>
        <translation>%1（フロップはフル解析）</translation>
    </message>
    <message>
        <source>Studies (*.study *.sqlite *.db);;All files (*)</source>
        <translation>集合分析 (*.study *.sqlite *.db);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The %1 range %2</source>
        <translation>%1 レンジ %2</translation>
    </message>
</context>
<context>
    <name>TurnTables</name>
    <message>
        <source>flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>ファクター</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Click a card for its strategy.</source>
        <translation>カードをクリックすると戦略を表示します。</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Mean %1 (%2)</source>
        <translation>%1 の平均（%2）</translation>
    </message>
</context>
<context>
    <name>TurnWords</name>
    <message>
        <source>over</source>
        <translation>Over</translation>
    </message>
    <message>
        <source>Above the flop&apos;s top card.</source>
        <translation>フロップのトップカードより上です。</translation>
    </message>
    <message>
        <source>top</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Pairs the top card.</source>
        <translation>トップカードとペアになります。</translation>
    </message>
    <message>
        <source>top-mid</source>
        <translation>Top~Mid</translation>
    </message>
    <message>
        <source>Between the top and middle cards.</source>
        <translation>トップカードとミドルカードの間です。</translation>
    </message>
    <message>
        <source>mid</source>
        <translation>Mid</translation>
    </message>
    <message>
        <source>Pairs the middle card.</source>
        <translation>ミドルカードとペアになります。</translation>
    </message>
    <message>
        <source>mid-bot</source>
        <translation>Mid~Bot</translation>
    </message>
    <message>
        <source>Between the middle and bottom cards.</source>
        <translation>ミドルカードとボトムカードの間です。</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Pairs the bottom card.</source>
        <translation>ボトムカードとペアになります。</translation>
    </message>
    <message>
        <source>under</source>
        <translation>Under</translation>
    </message>
    <message>
        <source>Below the bottom card.</source>
        <translation>ボトムカードより下です。</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>Pair</translation>
    </message>
    <message>
        <source>Its rank is on the flop.</source>
        <translation>同じランクがフロップにあります。</translation>
    </message>
    <message>
        <source>connect</source>
        <translation>Connect</translation>
    </message>
    <message>
        <source>No pair, and one rank from a flop card. The ace is high only.</source>
        <translation>ペアにならず、フロップのカードとランクが隣り合います。A はハイとしてのみ扱います。</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>Straight</translation>
    </message>
    <message>
        <source>No pair, and in a run of five ranks that now holds three or more board ranks.</source>
        <translation>ペアにならず、このカードを含む連続 5 ランクの中にボードのランクが 3 つ以上あります。</translation>
    </message>
    <message>
        <source>flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Two or more flop cards share its suit.</source>
        <translation>同じスートがフロップに 2 枚以上あります。</translation>
    </message>
    <message>
        <source>rag</source>
        <translation>Rag</translation>
    </message>
    <message>
        <source>A card that changes little, by the rag rule on the left.</source>
        <translation>状況をほとんど変えないカードです。左の Rag の条件で判定します。</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>エクイティ</translation>
    </message>
    <message>
        <source>points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>チップ</translation>
    </message>
    <message>
        <source>Avg bet</source>
        <translation>CB_Ave</translation>
    </message>
    <message>
        <source>% pot</source>
        <translation>ポット比 %</translation>
    </message>
    <message>
        <source>Each bet size times its frequency, added up. A check is 0.</source>
        <translation>各ベットサイズに頻度を掛けた合計です。チェックは 0 とします。</translation>
    </message>
    <message>
        <source>Δ is the difference from the mean over this flop&apos;s turn cards.</source>
        <translation>Δ は、このフロップの全ターンの平均との差です。</translation>
    </message>
    <message>
        <source>Bet %1%</source>
        <translation>ベット %1%</translation>
    </message>
    <message>
        <source>The player&apos;s share of the pot if all hands were shown down.</source>
        <translation>すべてのハンドがショーダウンした場合の、ポットの取り分です。</translation>
    </message>
    <message>
        <source>What the player wins from the turn on, counting the pot so far as already spent.</source>
        <translation>それまでのポットは支払い済みとして、ターン以降に得る額です。</translation>
    </message>
    <message>
        <source>EQ vs range</source>
        <translation>EQ 対レンジ</translation>
    </message>
    <message>
        <source>It is exact, and against the opponent&apos;s whole range.</source>
        <translation>相手のレンジ全体に対する厳密な値です。</translation>
    </message>
    <message>
        <source>EQ vs callers</source>
        <translation>EQ 対コール</translation>
    </message>
    <message>
        <source>It is against only the hands that get to the turn, in the solve or the report.</source>
        <translation>解析またはレポートで、ターンまで進んだハンドだけを相手にした値です。</translation>
    </message>
    <message>
        <source>a club</source>
        <translation>クラブ</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>ダイヤ</translation>
    </message>
    <message>
        <source>a heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>a spade</source>
        <translation>スペード</translation>
    </message>
    <message>
        <source>a two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>a three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>a five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>a six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>a seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>an eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>a nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>a ten</source>
        <translation>T</translation>
    </message>
    <message>
        <source>a jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>within %1% of the pot</source>
        <translation>誤差はポットの %1% 以内</translation>
    </message>
    <message>
        <source>Solved %1, from a pot of %2 and stacks of %3</source>
        <translation>ポット %2、スタック %3 から解析。%1</translation>
    </message>
    <message>
        <source>From the report. EQ vs range is of this window&apos;s ranges.</source>
        <translation>レポートの値。EQ 対レンジはこの画面のレンジによります。</translation>
    </message>
    <message>
        <source>From the study %1. EQ vs range is of this window&apos;s ranges.</source>
        <translation>集合分析 %1 の値。EQ 対レンジはこの画面のレンジによります。</translation>
    </message>
    <message>
        <source>From the study %1, with its own ranges.</source>
        <translation>集合分析 %1 の値（レンジもその設定）。</translation>
    </message>
    <message>
        <source>(the example)</source>
        <translation>（例）</translation>
    </message>
    <message>
        <source>Exact equities, before any solve.</source>
        <translation>解析前の厳密なエクイティ。</translation>
    </message>
    <message>
        <source>turn pot %1</source>
        <translation>ターンのポット %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>EQ in report</source>
        <translation>レポートの EQ</translation>
    </message>
    <message>
        <source>Rough: %1, from a pot of %2 and stacks of %3</source>
        <translation>概算：ポット %2、スタック %3 から解析。%1</translation>
    </message>
    <message>
        <source>From the report: pot %1 on the turn</source>
        <translation>レポートの値。ターンのポットは %1</translation>
    </message>
    <message>
        <source>From the study, under its own settings</source>
        <translation>集合分析の値（設定もその集合分析のもの）</translation>
    </message>
    <message>
        <source>%1, but the bets are %2&apos;s</source>
        <translation>%1（ベットは %2）</translation>
    </message>
    <message>
        <source>EQ in this line</source>
        <translation>ライン内 EQ</translation>
    </message>
    <message>
        <source>no rake</source>
        <translation>レーキなし</translation>
    </message>
    <message>
        <source>rake %1% up to %2</source>
        <translation>レーキ %1%（キャップ %2）</translation>
    </message>
    <message>
        <source>rake %1%</source>
        <translation>レーキ %1%</translation>
    </message>
    <message>
        <source>locks: %1</source>
        <translation>ロック %1 件</translation>
    </message>
    <message>
        <source>%1 MB and about %2</source>
        <translation>%1 MB、約 %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>On the flop: %1. Pot %2</source>
        <translation>フロップ：%1。ポット %2</translation>
    </message>
    <message>
        <source>Rough: %1.</source>
        <translation>概算（%1）。</translation>
    </message>
    <message>
        <source>Solved %1.</source>
        <translation>解析済み（%1）。</translation>
    </message>
    <message>
        <source>This line is played %1 of the time.</source>
        <translation>このラインの頻度 %1。</translation>
    </message>
    <message>
        <source>%1 calls %2.</source>
        <translation>%1 のコール率 %2。</translation>
    </message>
    <message>
        <source>all-in</source>
        <translation>オールイン</translation>
    </message>
    <message>
        <source>No raises</source>
        <translation>レイズなし</translation>
    </message>
    <message>
        <source>Raises: %1</source>
        <translation>レイズ：%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>One of: %1. None of: %2.</source>
        <translation>%1 のいずれかで、%2 のどれでもないカードです。</translation>
    </message>
    <message>
        <source>A rule about the flop: flop-paired, flop-connected, flop-suits:2 and flop-high:AK, joined by not, and, or.</source>
        <translation>フロップの条件式です。flop-paired、flop-connected、flop-suits:2、flop-high:AK を not、and、or でつなぎます。</translation>
    </message>
</context>
<context>
    <name>UpcardTables</name>
    <message>
        <source>Upcard</source>
        <translation>アップカード</translation>
    </message>
    <message>
        <source>Blackjack (%)</source>
        <translation>BJ（%）</translation>
    </message>
    <message>
        <source>Bust (%)</source>
        <translation>バースト（%）</translation>
    </message>
    <message>
        <source>All upcards</source>
        <translation>全アップカード</translation>
    </message>
    <message>
        <source>Dealt (%)</source>
        <translation>出現率（%）</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>全ハンド</translation>
    </message>
</context>
<context>
    <name>alike-flops</name>
    <message>
        <source>Flops that repeat another but for suit: %1. They add no evidence, so the errors are too small.</source>
        <translation>スート違いで同じ形のフロップが %1 個あります。新しい情報にならないため、誤差が実際より小さく出ます。</translation>
    </message>
</context>
<context>
    <name>all-in-raises</name>
    <message>
        <source>all-in as the only raise</source>
        <translation>レイズをオールインだけにする</translation>
    </message>
</context>
<context>
    <name>all-in-size</name>
    <message>
        <source>The report does not say how large the all-in in column %1 is.</source>
        <translation>%1 列目のオールインの額が、レポートに書かれていません。</translation>
    </message>
</context>
<context>
    <name>always-blackjack</name>
    <message>
        <source>The hand %1 is never played: every card left gives the dealer blackjack.</source>
        <translation>残りのどのカードでもディーラーがブラックジャックになるため、ハンド %1 をプレイすることはありません。</translation>
    </message>
</context>
<context>
    <name>ambiguous-ev</name>
    <message>
        <source>The EV %1 may be %2 or %3, since the other columns have another decimal mark. Give the pot to settle it.</source>
        <translation>ほかの列と小数点の記号が違うため、EV の %1 が %2 か %3 か判断できません。ポットを指定してください。</translation>
    </message>
</context>
<context>
    <name>at-hand</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>at-line</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
</context>
<context>
    <name>bad-card</name>
    <message>
        <source>%1 is not a card. Write a rank and a suit, like As or Td.</source>
        <translation>%1 はカードとして読めません。As や Td のように、ランクとスートを入力してください。</translation>
    </message>
</context>
<context>
    <name>bad-cell</name>
    <message>
        <source>%1 in column %2 is not a number.</source>
        <translation>%2 列目の %1 は数値として読めません。</translation>
    </message>
    <message>
        <source>%1 should be a table, a row, an upcard and a play.</source>
        <translation>%1 は、表・行・アップカード・プレイの順に書いてください。</translation>
    </message>
</context>
<context>
    <name>bad-checksum</name>
    <message>
        <source>it is not as it was saved.</source>
        <translation>内容が保存時から変わっています。</translation>
    </message>
</context>
<context>
    <name>bad-flop-row</name>
    <message>
        <source>%1 is not a flop and its weight.</source>
        <translation>%1 は、フロップと重みの組として読めません。</translation>
    </message>
</context>
<context>
    <name>bad-flop-weight</name>
    <message>
        <source>The weight of %1 is %2, which is not a number.</source>
        <translation>%1 の重み %2 は数値として読めません。</translation>
    </message>
</context>
<context>
    <name>bad-forced-move</name>
    <message>
        <source>In the line %1, %2 cannot be forced.</source>
        <translation>ライン %1 の %2 は固定できません。</translation>
    </message>
</context>
<context>
    <name>bad-json</name>
    <message>
        <source>The file is damaged: it stops being valid JSON on line %1.</source>
        <translation>ファイルが壊れています。%1 行目から JSON として読めません。</translation>
    </message>
</context>
<context>
    <name>bad-line-name</name>
    <message>
        <source>The line name %1 is empty, reserved or used twice.</source>
        <translation>役の名前 %1 は、空か、予約語か、重複しています。</translation>
    </message>
</context>
<context>
    <name>bad-lock</name>
    <message>
        <source>Lock %1, on the path %2: %3</source>
        <translation>ロック %1（ライン %2）：%3</translation>
    </message>
</context>
<context>
    <name>bad-move</name>
    <message>
        <source>%1 is not a move. Write x to check, c to call, f to fold, a for all-in, b33 to bet 33% of the pot, or r2.5 to raise to 2.5 times the bet.</source>
        <translation>%1 はアクションとして読めません。チェックは x、コールは c、フォールドは f、オールインは a、ポットの 33% のベットは b33、2.5 倍のレイズは r2.5 と書きます。</translation>
    </message>
</context>
<context>
    <name>bad-name</name>
    <message>
        <source>%1 is not one line of up to %2 characters.</source>
        <translation>%1 は使えません。%2 文字以内の 1 行にしてください。</translation>
    </message>
    <message>
        <source>A factor&apos;s name cannot hold a comma or an equals sign.</source>
        <translation>ファクター名にカンマと等号は使えません。</translation>
    </message>
</context>
<context>
    <name>bad-own-cards</name>
    <message>
        <source>This is not a JSON object with a card for each game.</source>
        <translation>ゲームごとの戦略表を収めた JSON オブジェクトではありません。</translation>
    </message>
</context>
<context>
    <name>bad-path-card</name>
    <message>
        <source>%1 cannot be dealt at this point.</source>
        <translation>この時点で %1 は配れません。</translation>
    </message>
</context>
<context>
    <name>bad-path-move</name>
    <message>
        <source>There is no move number %1 at this point.</source>
        <translation>この時点に %1 番のアクションはありません。</translation>
    </message>
</context>
<context>
    <name>bad-penetration</name>
    <message>
        <source>%1 is not a penetration. Write the cards dealt, such as 234, or their share of the shoe, such as 75%.</source>
        <translation>%1 はペネトレーションとして読めません。234 のような枚数か、75% のような割合で書いてください。</translation>
    </message>
</context>
<context>
    <name>bad-play</name>
    <message>
        <source>%1 is not a play of this row. Its letters are %2.</source>
        <translation>%1 はこの行では使えません。使える文字は %2 です。</translation>
    </message>
</context>
<context>
    <name>bad-raise</name>
    <message>
        <source>%1 is not a raise. Write none, or a list of allin and multiples such as 2.5x.</source>
        <translation>%1 はレイズとして読めません。none と入力するか、allin や 2.5x のような倍率を並べてください。</translation>
    </message>
</context>
<context>
    <name>bad-ramp-step</name>
    <message>
        <source>In the ramp&apos;s %1: %2</source>
        <translation>ベットランプの %1：%2</translation>
    </message>
</context>
<context>
    <name>bad-range-token</name>
    <message>
        <source>%1 is not part of a range. Write hands like 22+, A5s-A2s, AK, AsKs or AKs:0.5.</source>
        <translation>%1 はレンジとして読めません。22+、A5s-A2s、AK、AsKs、AKs:0.5 のように入力してください。</translation>
    </message>
</context>
<context>
    <name>bad-ranks</name>
    <message>
        <source>%1 is not a list of ranks, like JQKA.</source>
        <translation>%1 はランクの並び（例：JQKA）ではありません。</translation>
    </message>
</context>
<context>
    <name>bad-row</name>
    <message>
        <source>There is no row %1 in the table %2. The rows are hard 4 to 21, soft 12 to 21, and pairs A, 2 to 9 and T.</source>
        <translation>表 %2 に行 %1 はありません。行は hard が 4〜21、soft が 12〜21、pairs が A、2〜9、T です。</translation>
    </message>
</context>
<context>
    <name>bad-rule</name>
    <message>
        <source>This parenthesis closes nothing.</source>
        <translation>この閉じかっこに対応する開きかっこがありません。</translation>
    </message>
    <message>
        <source>Join two terms with the word and, or the word or.</source>
        <translation>条件どうしは and か or でつないでください。</translation>
    </message>
    <message>
        <source>At character %1 of %2: %3</source>
        <translation>%2 の %1 文字目：%3</translation>
    </message>
    <message>
        <source>This parenthesis is never closed.</source>
        <translation>このかっこが閉じられていません。</translation>
    </message>
    <message>
        <source>A term is missing here.</source>
        <translation>ここに条件が必要です。</translation>
    </message>
    <message>
        <source>%1 is about the turn. A flop&apos;s terms are flop-paired, flop-connected, flop-suits:2 and flop-high:AK.</source>
        <translation>%1 はターンの条件です。フロップに使えるのは flop-paired、flop-connected、flop-suits:2、flop-high:AK です。</translation>
    </message>
    <message>
        <source>Write flop-suits:1, flop-suits:2 or flop-suits:3.</source>
        <translation>flop-suits:1、flop-suits:2、flop-suits:3 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>%1 is not a term.</source>
        <translation>%1 という条件はありません。</translation>
    </message>
    <message>
        <source>Write ranks right after the colon, as in %1:AKT9.</source>
        <translation>%1:AKT9 のように、コロンの直後にランクを書いてください。</translation>
    </message>
</context>
<context>
    <name>bad-settings</name>
    <message>
        <source>its settings cannot be read</source>
        <translation>設定を読み取れません</translation>
    </message>
</context>
<context>
    <name>bad-settings-file</name>
    <message>
        <source>Some lines are not settings.</source>
        <translation>設定として読めない行があります。</translation>
    </message>
</context>
<context>
    <name>bad-solve-header</name>
    <message>
        <source>a setting is missing, or is of the wrong kind.</source>
        <translation>設定が欠けているか、形式が違います。</translation>
    </message>
</context>
<context>
    <name>bad-stored-factors</name>
    <message>
        <source>This should hold a list of factors, each with a name and a rule.</source>
        <translation>名前と条件式を持つファクターのリストが必要です。</translation>
    </message>
</context>
<context>
    <name>bad-stored-locks</name>
    <message>
        <source>This should hold a list of locks for each board.</source>
        <translation>ボードごとのロックの一覧が必要です。</translation>
    </message>
</context>
<context>
    <name>bad-value</name>
    <message>
        <source>%1 is not a card. Write A, 2 to 9, or T.</source>
        <translation>%1 はカードとして読めません。A、2〜9、T のいずれかを入力してください。</translation>
    </message>
</context>
<context>
    <name>bad-weight</name>
    <message>
        <source>The weight in %1 must be a number from 0 to %2.</source>
        <translation>%1 の重みは 0 から %2 までの数値にしてください。</translation>
    </message>
</context>
<context>
    <name>bankroll-too-small</name>
    <message>
        <source>One deal takes %1 coins, which is more than this.</source>
        <translation>1 ゲームに %1 枚必要なため、資金が足りません。</translation>
    </message>
</context>
<context>
    <name>basis-accuracy</name>
    <message>
        <source>an accuracy of %1%</source>
        <translation>精度 %1%</translation>
    </message>
</context>
<context>
    <name>basis-bet-rule</name>
    <message>
        <source>a flop bet of 25% or 35% by texture</source>
        <translation>フロップベットはテクスチャに応じて 25% か 35%</translation>
    </message>
</context>
<context>
    <name>basis-bet-rule-no-wheel</name>
    <message>
        <source>a flop bet of 25% or 35% by texture, without the wheel</source>
        <translation>フロップベットはテクスチャに応じて 25% か 35%（ホイールなし）</translation>
    </message>
</context>
<context>
    <name>basis-bets</name>
    <message>
        <source>the bet sizes %1</source>
        <translation>ベットサイズ %1</translation>
    </message>
</context>
<context>
    <name>basis-checked</name>
    <message>
        <source>a flop that is checked through</source>
        <translation>フロップは両者チェック</translation>
    </message>
</context>
<context>
    <name>basis-default-pot</name>
    <message>
        <source>the default pot</source>
        <translation>既定のポット</translation>
    </message>
</context>
<context>
    <name>basis-equity</name>
    <message>
        <source>equities alone</source>
        <translation>EQ のみ</translation>
    </message>
</context>
<context>
    <name>basis-first-move</name>
    <message>
        <source>the turn&apos;s first move</source>
        <translation>ターンの最初のアクション</translation>
    </message>
</context>
<context>
    <name>basis-flop-bet</name>
    <message>
        <source>a flop bet of %1%</source>
        <translation>フロップベット %1%</translation>
    </message>
</context>
<context>
    <name>basis-flop-line</name>
    <message>
        <source>the forced line %1</source>
        <translation>固定ライン %1</translation>
    </message>
</context>
<context>
    <name>basis-flop-moves</name>
    <message>
        <source>the flop moves %1</source>
        <translation>フロップのアクション %1</translation>
    </message>
</context>
<context>
    <name>basis-follow</name>
    <message>
        <source>the followed line %1</source>
        <translation>たどるライン %1</translation>
    </message>
</context>
<context>
    <name>basis-free</name>
    <message>
        <source>a freely solved flop</source>
        <translation>フロップのフル解析</translation>
    </message>
</context>
<context>
    <name>basis-ip</name>
    <message>
        <source>IP&apos;s figures</source>
        <translation>IP の数値</translation>
    </message>
</context>
<context>
    <name>basis-ip-bets</name>
    <message>
        <source>IP&apos;s forced flop bet</source>
        <translation>IP の固定フロップベット</translation>
    </message>
</context>
<context>
    <name>basis-ip-flop</name>
    <message>
        <source>the IP flop bets %1</source>
        <translation>IP フロップベット %1</translation>
    </message>
</context>
<context>
    <name>basis-ip-range</name>
    <message>
        <source>the IP range %1</source>
        <translation>IP レンジ %1</translation>
    </message>
</context>
<context>
    <name>basis-ip-river</name>
    <message>
        <source>the IP river bets %1</source>
        <translation>IP リバーベット %1</translation>
    </message>
</context>
<context>
    <name>basis-ip-turn</name>
    <message>
        <source>the IP turn bets %1</source>
        <translation>IP ターンベット %1</translation>
    </message>
</context>
<context>
    <name>basis-no-cap</name>
    <message>
        <source>no cap on the rake</source>
        <translation>レーキのキャップなし</translation>
    </message>
</context>
<context>
    <name>basis-no-rake</name>
    <message>
        <source>no rake</source>
        <translation>レーキなし</translation>
    </message>
</context>
<context>
    <name>basis-oop</name>
    <message>
        <source>OOP&apos;s figures</source>
        <translation>OOP の数値</translation>
    </message>
</context>
<context>
    <name>basis-oop-bets</name>
    <message>
        <source>OOP&apos;s forced flop bet</source>
        <translation>OOP の固定フロップベット</translation>
    </message>
</context>
<context>
    <name>basis-oop-flop</name>
    <message>
        <source>the OOP flop bets %1</source>
        <translation>OOP フロップベット %1</translation>
    </message>
</context>
<context>
    <name>basis-oop-range</name>
    <message>
        <source>the OOP range %1</source>
        <translation>OOP レンジ %1</translation>
    </message>
</context>
<context>
    <name>basis-oop-river</name>
    <message>
        <source>the OOP river bets %1</source>
        <translation>OOP リバーベット %1</translation>
    </message>
</context>
<context>
    <name>basis-oop-turn</name>
    <message>
        <source>the OOP turn bets %1</source>
        <translation>OOP ターンベット %1</translation>
    </message>
</context>
<context>
    <name>basis-other-line</name>
    <message>
        <source>another forced line</source>
        <translation>その他の固定ライン</translation>
    </message>
</context>
<context>
    <name>basis-pot</name>
    <message>
        <source>a pot of %1</source>
        <translation>ポット %1</translation>
    </message>
</context>
<context>
    <name>basis-pot-before-bet</name>
    <message>
        <source>a pot of %1 before the flop bet</source>
        <translation>フロップベット前のポット %1</translation>
    </message>
</context>
<context>
    <name>basis-raises</name>
    <message>
        <source>the raises %1</source>
        <translation>レイズ %1</translation>
    </message>
</context>
<context>
    <name>basis-rake</name>
    <message>
        <source>a rake of %1%</source>
        <translation>レーキ %1%</translation>
    </message>
</context>
<context>
    <name>basis-rake-cap</name>
    <message>
        <source>a rake cap of %1</source>
        <translation>レーキのキャップ %1</translation>
    </message>
</context>
<context>
    <name>basis-solved</name>
    <message>
        <source>figures solved here</source>
        <translation>このアプリで計算した結果</translation>
    </message>
</context>
<context>
    <name>basis-source</name>
    <message>
        <source>a report from %1</source>
        <translation>%1 のレポート</translation>
    </message>
</context>
<context>
    <name>basis-stack</name>
    <message>
        <source>a stack of %1</source>
        <translation>スタック %1</translation>
    </message>
</context>
<context>
    <name>basis-turn-moves</name>
    <message>
        <source>the turn moves %1</source>
        <translation>ターンのアクション %1</translation>
    </message>
</context>
<context>
    <name>bet-count</name>
    <message>
        <source>The report has %1 columns of frequencies, which does not fit %2 bet sizes (%3). Give the sizes in percent of the pot, in the order of the columns.</source>
        <translation>レポートには頻度の列が %1 列あり、%2 個のベットサイズ（%3）と合いません。サイズをポット比（%）で、列の順に指定してください。</translation>
    </message>
</context>
<context>
    <name>bet-or-check</name>
    <message>
        <source>The %1 frequencies add up to 100% in every row, so the last may be a bet or the check. Give the bet sizes to settle it.</source>
        <translation>どの行でも %1 個の頻度の合計が 100% になるため、最後の列がベットかチェックか判断できません。ベットサイズを指定してください。</translation>
    </message>
</context>
<context>
    <name>bets-assumed</name>
    <message>
        <source>The bets are assumed to be %1% of the pot, as in %2.</source>
        <translation>ベットサイズは、%2と同じポットの %1% と仮定しました。</translation>
    </message>
</context>
<context>
    <name>bets-in-chips</name>
    <message>
        <source>The header&apos;s sizes %1 are read as chips. If they are in percent of the pot, give them as the bet sizes.</source>
        <translation>見出しのサイズ %1 はチップとして読み込みました。ポット比（%）であれば、ベットサイズとして指定してください。</translation>
    </message>
</context>
<context>
    <name>bets-in-percent</name>
    <message>
        <source>The header&apos;s sizes have no unit, and are assumed to be %1% of the pot.</source>
        <translation>見出しのサイズに単位がないため、ポットの %1% と仮定しました。</translation>
    </message>
</context>
<context>
    <name>bets-replaced</name>
    <message>
        <source>The sizes given, %1% of the pot, take the place of those in the header.</source>
        <translation>見出しのサイズの代わりに、指定されたサイズ（ポットの %1%）を使います。</translation>
    </message>
</context>
<context>
    <name>bets-rising</name>
    <message>
        <source>The sizes %1 go to the columns from left to right. GTO+ lists the largest bet first: if the report is from there, turn them round.</source>
        <translation>サイズ %1 を左の列から順に割り当てました。GTO+ のレポートは大きいベットから並ぶので、その場合は逆の順で指定してください。</translation>
    </message>
</context>
<context>
    <name>board-blocks-range</name>
    <message>
        <source>The range of %1 is empty on this board: every hand in %2 shares a card with it.</source>
        <translation>このボードでは %1 のレンジが空になります。%2 のすべてのハンドがボードとカードを共有しています。</translation>
    </message>
</context>
<context>
    <name>board-size</name>
    <message>
        <source>A board is three to five cards, but %1 has %2.</source>
        <translation>ボードは 3〜5 枚ですが、%1 は %2 枚です。</translation>
    </message>
</context>
<context>
    <name>broken-invariant</name>
    <message>
        <source>The program is at fault, and has no result: %1</source>
        <translation>プログラムの不具合のため、結果を出せません：%1</translation>
    </message>
</context>
<context>
    <name>bust-hand</name>
    <message>
        <source>The hand %1 is bust.</source>
        <translation>ハンド %1 はバーストしています。</translation>
    </message>
</context>
<context>
    <name>cancelled</name>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
</context>
<context>
    <name>cannot-deal</name>
    <message>
        <source>The shoe cannot deal %1 against the upcard %2: it has too few of these cards.</source>
        <translation>シューのカードが足りないため、アップカード %2 に対して %1 は配れません。</translation>
    </message>
</context>
<context>
    <name>cannot-open</name>
    <message>
        <source>&quot;%1&quot; cannot be opened.</source>
        <translation>「%1」を開けません。</translation>
    </message>
</context>
<context>
    <name>card-count</name>
    <message>
        <source>%1 cards are needed, but %2 has %3.</source>
        <translation>カードは %1 枚必要ですが、%2 は %3 枚です。</translation>
    </message>
</context>
<context>
    <name>card-line</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>card-misfit</name>
    <message>
        <source>Your own card was made for another deck or other pay lines.</source>
        <translation>この戦略表は、別のデックや役の構成に合わせて作られたものです。</translation>
    </message>
</context>
<context>
    <name>cards-after-flop</name>
    <message>
        <source>More cards follow the flop: %1. Give one flop a row.</source>
        <translation>フロップの後にもカードがあります（%1）。フロップは 1 行に 1 つずつ書いてください。</translation>
    </message>
</context>
<context>
    <name>change</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 is now better than %2.</source>
        <translation>%2よりも%1が有利になります。</translation>
    </message>
</context>
<context>
    <name>chart-base</name>
    <message>
        <source>The chart has a base range of its own. These weights are taken as they stand, not as shares of it.</source>
        <translation>このチャートにはベースレンジがあります。重みはベースレンジに対する割合ではなく、書かれた値のまま読み込みました。</translation>
    </message>
</context>
<context>
    <name>column-as-weights</name>
    <message>
        <source>Column %1 (%2) is read as the weights.</source>
        <translation>%1 列目（%2）を重みとして読み込みました。</translation>
    </message>
</context>
<context>
    <name>column-not-weights</name>
    <message>
        <source>Column %1 (%2) is not read as weights.</source>
        <translation>%1 列目（%2）は重みとして扱いません。</translation>
    </message>
</context>
<context>
    <name>comma-after-pair</name>
    <message>
        <source>%1 is read as a pair and then a percent. If it is one percent, write it with a decimal point.</source>
        <translation>%1 は、ペアとそれに続く百分率として読みました。1 つの百分率なら、小数点をピリオドにしてください。</translation>
    </message>
</context>
<context>
    <name>comma-as-decimal</name>
    <message>
        <source>In %1 the comma is read as a decimal mark. If it parts two hands, put a space after it.</source>
        <translation>%1 のカンマは小数点として読みました。ハンドの区切りなら、カンマの後に空白を入れてください。</translation>
    </message>
</context>
<context>
    <name>comma-as-separator</name>
    <message>
        <source>In %1 the comma is read as parting two hands, since other weights have a decimal point.</source>
        <translation>ほかの重みの小数点がピリオドなので、%1 のカンマはハンドの区切りとして読みました。</translation>
    </message>
</context>
<context>
    <name>comment-row</name>
    <message>
        <source>%1 is read as a comment.</source>
        <translation>%1 はコメントとして扱いました。</translation>
    </message>
</context>
<context>
    <name>constant-term</name>
    <message>
        <source>not estimable: the same on every card</source>
        <translation>推定不能：全カードで同じ値</translation>
    </message>
</context>
<context>
    <name>cost-needs-size</name>
    <message>
        <source>This player has no bet on the turn.</source>
        <translation>このプレイヤーにはターンのベットサイズがありません。</translation>
    </message>
</context>
<context>
    <name>cost-needs-turn</name>
    <message>
        <source>On the river, the turn&apos;s bets are already past.</source>
        <translation>リバーのボードでは、ターンのベットはすでに終わっています。</translation>
    </message>
</context>
<context>
    <name>count-infinite</name>
    <message>
        <source>No card changes an infinite deck. Choose a number of decks to count.</source>
        <translation>無限デッキはカードを抜いても変化しません。カウントするにはデッキ数を選んでください。</translation>
    </message>
</context>
<context>
    <name>cut-short</name>
    <message>
        <source>it ends too soon.</source>
        <translation>ファイルが途中で切れています。</translation>
    </message>
</context>
<context>
    <name>damaged-solve</name>
    <message>
        <source>The saved solve is damaged: %1</source>
        <translation>保存された解析結果が壊れています：%1</translation>
    </message>
</context>
<context>
    <name>deep-json</name>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>JSON の入れ子が %1 段を超えています。</translation>
    </message>
</context>
<context>
    <name>deep-penetration</name>
    <message>
        <source>A penetration of %1 cards could empty a shoe of %2 in the middle of a round. Deal %3 at most.</source>
        <translation>%2 枚のシューを %1 枚まで配ると、ラウンドの途中でカードが尽きるおそれがあります。%3 枚以下にしてください。</translation>
    </message>
</context>
<context>
    <name>deep-rule</name>
    <message>
        <source>Parentheses may be nested at most %1 deep.</source>
        <translation>かっこの入れ子は %1 段までです。</translation>
    </message>
</context>
<context>
    <name>dependent-term</name>
    <message>
        <source>not estimable: follows from the terms above</source>
        <translation>推定不能：上の項から決まる</translation>
    </message>
</context>
<context>
    <name>doubtful-weight</name>
    <message>
        <source>The weight %1 may have decimals or thousands. Write it as %2 or %3.</source>
        <translation>重み %1 の区切りが小数点か桁区切りか判断できません。%2 または %3 と書いてください。</translation>
    </message>
</context>
<context>
    <name>empty-clipboard</name>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>クリップボードにテキストがありません。</translation>
    </message>
</context>
<context>
    <name>empty-file</name>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
</context>
<context>
    <name>empty-flops</name>
    <message>
        <source>Flops with no turn rows, because the ranges cannot meet or the line is hardly ever played: %1, such as %2.</source>
        <translation>レンジが対戦できないか、このラインがほとんど現れないため、ターンの行がないフロップが %1 個あります（%2 など）。</translation>
    </message>
</context>
<context>
    <name>empty-range</name>
    <message>
        <source>The range of %1 is empty.</source>
        <translation>%1 のレンジが空です。</translation>
    </message>
</context>
<context>
    <name>empty-report</name>
    <message>
        <source>The report is empty.</source>
        <translation>レポートが空です。</translation>
    </message>
</context>
<context>
    <name>empty-stretch</name>
    <message>
        <source>The stretch must end above its start.</source>
        <translation>範囲の終わりは、始まりより大きくしてください。</translation>
    </message>
</context>
<context>
    <name>empty-weights</name>
    <message>
        <source>Column %1 (%2) is empty.</source>
        <translation>%1 列目（%2）は空です。</translation>
    </message>
</context>
<context>
    <name>encoding-guessed</name>
    <message>
        <source>The text was read as %1, which is a guess. If words look wrong, name its encoding.</source>
        <translation>文字コードを %1 と推定して読み込みました。文字化けしている場合は、文字コードを指定してください。</translation>
    </message>
</context>
<context>
    <name>entry-gone</name>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 はすでに削除されています。</translation>
    </message>
</context>
<context>
    <name>equal-tags</name>
    <message>
        <source>The tags %1 are all the same, so they count nothing.</source>
        <translation>タグ %1 はすべて同じ値なので、カウントになりません。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::BankrollView</name>
    <message>
        <source>Left unable to bet, at or before the last hand.</source>
        <translation>最後のゲームまでに、ベットできなくなる確率です。</translation>
    </message>
    <message>
        <source>A royal comes before you go broke or stop.</source>
        <translation>破産するか終了する前に、ロイヤルが出る確率です。</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>リスク</translation>
    </message>
    <message>
        <source>Final bankroll of those not broke</source>
        <translation>破産しなかった場合の最終枚数</translation>
    </message>
    <message>
        <source>Waiting for a royal</source>
        <translation>RF を引くまでの時間</translation>
    </message>
    <message>
        <source>Bankroll (coins)</source>
        <translation>資金（枚）</translation>
    </message>
    <message>
        <source>Hours played</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>Your chance of going broke</source>
        <translation>破産する確率</translation>
    </message>
    <message>
        <source>Of a royal before that</source>
        <translation>破産前にRFを引く確率</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Not calculated</source>
        <translation>未計算</translation>
    </message>
    <message>
        <source>On average, with the cash back. Set the coin and the pace under Money and pace.</source>
        <translation>キャッシュバックを含めた平均です。レートとペースは「お金とペース」で設定します。</translation>
    </message>
    <message>
        <source>In the long run</source>
        <translation>長く打った場合</translation>
    </message>
    <message>
        <source>Royals in your hours</source>
        <translation>プレイ時間内の RF の回数</translation>
    </message>
    <message>
        <source>A tournament&apos;s target</source>
        <translation>大会の目標枚数</translation>
    </message>
    <message>
        <source>Your trip</source>
        <translation>今回のプレイ</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>ダブルアップ回数</translation>
    </message>
    <message>
        <source>Each win is staked on a fair double up to this many times. The payout stays, and the risk widens.</source>
        <translation>勝つたびに、勝率 50% のダブルアップをこの回数まで続けます。ペイアウトは変わらず、リスクが広がります。</translation>
    </message>
    <message>
        <source>on wins up to</source>
        <translation>上限（枚）</translation>
    </message>
    <message>
        <source>A win over this many coins is kept. Left blank, every win is doubled.</source>
        <translation>この枚数を超えた配当はそのまま受け取ります。空欄なら、すべての配当でダブルアップします。</translation>
    </message>
    <message>
        <source>Risk %</source>
        <translation>破産率 %</translation>
    </message>
    <message>
        <source>The chance of ever going broke that you would accept.</source>
        <translation>打ち続けた場合に許容できる破産の確率です。</translation>
    </message>
    <message>
        <source>Target (coins)</source>
        <translation>目標（枚）</translation>
    </message>
    <message>
        <source>The bankroll to reach within the trip&apos;s deals, playing one hand at a time.</source>
        <translation>「今回のプレイ」のゲーム数以内に到達したい枚数です。1 ハンドずつ打つものとします。</translation>
    </message>
    <message>
        <source>Wins only</source>
        <translation>獲得枚数のみ</translation>
    </message>
    <message>
        <source>Bets are free, and the target is the sum of the wins.</source>
        <translation>ベットは差し引かず、配当の合計で目標を目指します。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>From %1 coins to %2 within %3 hands</source>
        <translation>%3 ゲーム以内に %1 枚から %2 枚へ</translation>
    </message>
    <message>
        <source>Wins of %1 coins within %2 hands</source>
        <translation>%2 ゲーム以内に %1 枚を獲得</translation>
    </message>
    <message>
        <source>Your win an hour</source>
        <translation>1 時間あたりの勝ち</translation>
    </message>
    <message>
        <source>Your loss an hour</source>
        <translation>1 時間あたりの負け</translation>
    </message>
    <message>
        <source>Trying strategy values…</source>
        <translation>想定RF値を探しています…</translation>
    </message>
    <message>
        <source>Your chance is %1. The highest is %2, at a strategy value of %3.</source>
        <translation>到達率は %1 です。想定RF値 %3 で最大の %2 になります。</translation>
    </message>
    <message>
        <source>a bankroll of %1</source>
        <translation>資金 %1</translation>
    </message>
    <message>
        <source>the wheel at its mean</source>
        <translation>ホイールは平均値</translation>
    </message>
    <message>
        <source>Within %1 hands, played one at a time and with no cash back.</source>
        <translation>%1 ゲーム以内。1 ハンドずつ打ち、キャッシュバックは含みません。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::BettingView</name>
    <message>
        <source>The mean, and one standard deviation of an hour&apos;s result. Every ± is one standard error of the simulation.</source>
        <translation>1 時間の収支の平均と標準偏差です。± はすべてシミュレーションの標準誤差です。</translation>
    </message>
    <message>
        <source>The chance of losing the whole bankroll if you play for ever and never change your unit.</source>
        <translation>ユニットを変えずに打ち続けたとき、いつか資金をすべて失う確率です。</translation>
    </message>
    <message>
        <source>N0 is how long it takes for your mean win to reach one standard deviation. SCORE is 1,000,000 divided by N0 in rounds: higher is better.</source>
        <translation>N0 は、期待利益が標準偏差 1 つ分に達するまでの長さです。SCORE は 1,000,000 ÷ N0（ラウンド数）で、高いほど有利です。</translation>
    </message>
    <message>
        <source>Your ramp, and each count&apos;s frequency and edge</source>
        <translation>ベットランプと、カウントごとの出現率・エッジ</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>これを使う</translation>
    </message>
    <message>
        <source>Where your bankroll may be</source>
        <translation>資金の見通し</translation>
    </message>
    <message>
        <source>Other penetrations</source>
        <translation>ペネトレーション別の比較</translation>
    </message>
    <message>
        <source>Sit out below</source>
        <translation>参加する最低カウント</translation>
    </message>
    <message>
        <source>Below this count you watch and bet nothing. Leave it blank to play every round.</source>
        <translation>このカウント未満では賭けずに見送ります。空欄なら全ラウンドに参加します。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>What one unit of the ramp is worth, in your money.</source>
        <translation>1 ユニットの金額です。</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>資金</translation>
    </message>
    <message>
        <source>In the same money as the unit.</source>
        <translation>ユニットと同じ通貨で入力します。</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>ラウンド数/時</translation>
    </message>
    <message>
        <source>Those that you sit out count too.</source>
        <translation>見送るラウンドも含めます。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>ベットランプ</translation>
    </message>
    <message>
        <source>The bet below all counts, then units@count for each step: 4@2 is four units from +2.</source>
        <translation>最初に最低カウントでのベットを書き、続けて「ユニット@カウント」を並べます。4@2 は +2 以上で 4 ユニットです。</translation>
    </message>
    <message>
        <source>Best ramp from 1 to</source>
        <translation>最適ランプ：1 〜</translation>
    </message>
    <message>
        <source>The ramp in whole units that has the highest SCORE.</source>
        <translation>整数ユニットのランプのうち、SCORE が最も高いものです。</translation>
    </message>
    <message>
        <source>Your bankroll</source>
        <translation>資金の推移</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>unit %1, bankroll %2, %3 rounds an hour</source>
        <translation>ユニット %1、資金 %2、毎時 %3 ラウンド</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 ruined</source>
        <translation>破産 %1</translation>
    </message>
    <message>
        <source>Your risk of ruin</source>
        <translation>破産する確率</translation>
    </message>
    <message>
        <source>Your long run, N0</source>
        <translation>実力が表れるまでの時間（N0）</translation>
    </message>
    <message>
        <source>You win an hour</source>
        <translation>時給</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>ベットなし</translation>
    </message>
    <message>
        <source>No round reaches a count at which you bet</source>
        <translation>賭けるカウントに達するラウンドがありません</translation>
    </message>
    <message>
        <source>Too close to call yet. Your result an hour</source>
        <translation>勝てるかはまだ誤差の範囲です。時給</translation>
    </message>
    <message>
        <source>You win an hour, at %1 a unit</source>
        <translation>時給（1 ユニット = %1）</translation>
    </message>
    <message>
        <source>This game loses. Your result an hour</source>
        <translation>この条件では負けます。時給</translation>
    </message>
    <message>
        <source>An hour&apos;s spread is %1</source>
        <translation>1 時間の標準偏差 %1</translation>
    </message>
    <message>
        <source>No unit is small enough for a losing game</source>
        <translation>負けるゲームでは、ユニットを下げても防げません</translation>
    </message>
    <message>
        <source>Never ahead</source>
        <translation>勝ち越せません</translation>
    </message>
    <message>
        <source>A losing game has no N0 or SCORE</source>
        <translation>負けるゲームに N0 と SCORE はありません</translation>
    </message>
    <message>
        <source>%1% allows a unit of %2</source>
        <translation>%1% に抑えるユニットは %2</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 rounds · SCORE %2</source>
        <translation>%1 ラウンド · SCORE %2</translation>
    </message>
    <message>
        <source>Every such ramp loses</source>
        <translation>この範囲ではどのランプでも負けます</translation>
    </message>
    <message>
        <source>Yours is the best</source>
        <translation>今のランプが最適です</translation>
    </message>
    <message>
        <source>SCORE %1 with %2</source>
        <translation>SCORE %1（%2）</translation>
    </message>
    <message>
        <source>From %1 simulated rounds</source>
        <translation>%1 ラウンドのシミュレーション</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再計算</translation>
    </message>
    <message>
        <source>%1 of %2 rounds</source>
        <translation>%1 / %2 ラウンド</translation>
    </message>
    <message>
        <source>What your ramp wins an hour, and what it risks.</source>
        <translation>ベットランプの時給とリスクを求めています。</translation>
    </message>
    <message>
        <source>cells changed: %1</source>
        <translation>変更したマス %1 個</translation>
    </message>
    <message>
        <source>no Charlie chased</source>
        <translation>チャーリーは狙わない</translation>
    </message>
</context>
<context>
    <name>explorer::ui::BlackjackPage</name>
    <message>
        <source>Counting</source>
        <translation>カウンティング</translation>
    </message>
    <message>
        <source>EV grid</source>
        <translation>EV 表</translation>
    </message>
    <message>
        <source>Strategy card</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>一覧表</translation>
    </message>
    <message>
        <source>Betting</source>
        <translation>ベッティング</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
</context>
<context>
    <name>explorer::ui::BlackjackPracticeView</name>
    <message>
        <source>Hands</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Hands with a count</source>
        <translation>カウント付きハンド</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>カウンティング</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>練習の種類</translation>
    </message>
    <message>
        <source>The count, the indices and the ramp are those of this tab.</source>
        <translation>カウント方式、インデックス、ベットランプは、このタブの設定を使います。</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Against an ace, also ask whether to insure.</source>
        <translation>アップカードが A のとき、インシュランスも出題します。</translation>
    </message>
    <message>
        <source>Grade by my card</source>
        <translation>自分の戦略表で採点</translation>
    </message>
    <message>
        <source>Grade by perfect play</source>
        <translation>最善手で採点</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>採点の基準</translation>
    </message>
    <message>
        <source>Your card is the one in the Strategy card view. Perfect play also heeds which cards make the total. Costs are against perfect play either way.</source>
        <translation>戦略表は「戦略表」ビューのものです。最善手は、合計だけでなくカードの内訳も考慮します。損失はどちらの場合も最善手との差です。</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 枚</translation>
    </message>
    <message>
        <source>Cards in a run</source>
        <translation>1 問の枚数</translation>
    </message>
    <message>
        <source>How many go by before you answer.</source>
        <translation>解答するまでに流れるカードの枚数です。</translation>
    </message>
    <message>
        <source>Cards a second</source>
        <translation>枚/秒</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>In your money. With no count, you bet one unit.</source>
        <translation>1 ユニットの金額です。カウントなしの練習では、毎回 1 ユニットをベットするものとします。</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>ラウンド数/時</translation>
    </message>
</context>
<context>
    <name>explorer::ui::BlackjackSidebar</name>
    <message>
        <source>Dealer&apos;s upcard</source>
        <translation>アップカード</translation>
    </message>
    <message>
        <source>T is any ten or face card.</source>
        <translation>T は 10 と絵札を表します。</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>自分のハンド</translation>
    </message>
    <message>
        <source>Type a hand of any length to see each action&apos;s EV and what each mistake costs.</source>
        <translation>ハンドを入力すると（枚数は自由）、各アクションの EV と、ミスによる損失を表示します。</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Classic is the textbook model: an infinite deck, and only stand or hit.</source>
        <translation>クラシックは教科書的なモデルです。無限デッキで、アクションはステイとヒットだけです。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Any blackjack odds</source>
        <translation>BJ 配当（任意）</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>その他のルール</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>シュー</translation>
    </message>
    <message>
        <source>The list shows what each choice would add to your edge.</source>
        <translation>リストには、各選択肢に変えたときのエッジの増減が出ます。</translation>
    </message>
    <message>
        <source>%1 was seen</source>
        <translation>%1 が出た</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>残り枚数</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>1 つ戻す</translation>
    </message>
    <message>
        <source>Click a card when it is seen, or type how many are left. Leave your own hand and the upcard in: they are taken out for you.</source>
        <translation>出たカードをクリックするか、残り枚数を入力します。自分のハンドとアップカードは自動で除くので、残したままにします。</translation>
    </message>
    <message>
        <source>Reshuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Part dealt</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Infinite: no card dealt changes it</source>
        <translation>無限：カードが出ても変わりません</translation>
    </message>
    <message>
        <source>%1 cards, freshly shuffled</source>
        <translation>%1 枚、シャッフル直後</translation>
    </message>
    <message>
        <source>%1 cards left, or %2 decks</source>
        <translation>残り %1 枚（%2 デッキ）</translation>
    </message>
    <message>
        <source>such as A,5,2 or soft 16</source>
        <translation>例：A,5,2、ソフト 16</translation>
    </message>
    <message>
        <source>Count and bets</source>
        <translation>カウントとベット</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>カウント法</translation>
    </message>
    <message>
        <source>Balanced tags play by the true count, and the others by the running count.</source>
        <translation>バランス型はトゥルーカウントで、アンバランス型はランニングカウントで判断します。</translation>
    </message>
    <message>
        <source>Your own tags (A, 2 to 9, T)</source>
        <translation>カスタムタグ（A、2〜9、T）</translation>
    </message>
    <message>
        <source>What each card adds to the running count.</source>
        <translation>各カードがランニングカウントに加える値です。</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>ペネトレーション</translation>
    </message>
    <message>
        <source>How much is dealt before the shuffle: a share such as 75%, or a number of cards.</source>
        <translation>シャッフルまでに配る量です。75% のような割合か、枚数で入力します。</translation>
    </message>
    <message>
        <source>Indices to learn</source>
        <translation>インデックス数</translation>
    </message>
    <message>
        <source>Your card gets this many, those that gain most first. Insurance is one.</source>
        <translation>効果の大きい順に、この数だけ表に載せます。インシュランスも 1 個と数えます。</translation>
    </message>
    <message>
        <source>Wanted risk (%)</source>
        <translation>許容破産率（%）</translation>
    </message>
    <message>
        <source>Betting gives the unit that keeps your risk of ruin to this.</source>
        <translation>破産する確率をこの値に抑えるユニットを「ベッティング」に表示します。</translation>
    </message>
    <message>
        <source>Rounds to simulate</source>
        <translation>試行ラウンド数</translation>
    </message>
    <message>
        <source>Four times as many halve the errors.</source>
        <translation>4 倍にすると誤差は半分になります。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed deals the same cards.</source>
        <translation>同じシードなら同じカードが配られます。</translation>
    </message>
    <message>
        <source>%1 dealt</source>
        <translation>%1 まで配る</translation>
    </message>
    <message>
        <source>indices from your file</source>
        <translation>ファイルのインデックス</translation>
    </message>
    <message>
        <source>%1 indices</source>
        <translation>インデックス %1 個</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>all indices</source>
        <translation>全インデックス</translation>
    </message>
</context>
<context>
    <name>explorer::ui::BoardCostView</name>
    <message>
        <source>What each simple way costs</source>
        <translation>簡略化ごとの EV ロス</translation>
    </message>
    <message>
        <source>against free play; the opponent adapts</source>
        <translation>制限なしの戦略との差。相手は最善に対応します</translation>
    </message>
    <message>
        <source>One flop move with the whole range</source>
        <translation>フロップを全レンジ同じアクションに</translation>
    </message>
    <message>
        <source>Only one size on the turn</source>
        <translation>ターンをワンサイズに</translation>
    </message>
    <message>
        <source>Other flop bets, in %</source>
        <translation>ほかのフロップサイズ %</translation>
    </message>
    <message>
        <source>The free game has a check, the line&apos;s own bet, and these sizes.</source>
        <translation>制限なしの側では、チェック、ラインのベット、ここに書いたサイズを使えます。</translation>
    </message>
    <message>
        <source>The cost of</source>
        <translation>簡略化</translation>
    </message>
    <message>
        <source>Accuracy, in % of the pot</source>
        <translation>精度（ポット比 %）</translation>
    </message>
    <message>
        <source>%1 with every hand</source>
        <translation>全ハンドで%1</translation>
    </message>
    <message>
        <source>%1 as the only turn size</source>
        <translation>ターンは%1 のみ</translation>
    </message>
    <message>
        <source>pot %1</source>
        <translation>ポット %1</translation>
    </message>
    <message>
        <source>It solves %1 games, which takes %2.</source>
        <translation>%1 通りのゲームを解析します（%2）。</translation>
    </message>
    <message>
        <source>What does one flop move with the whole range cost %1 on %2?</source>
        <translation>%2 で %1 が全レンジ同じアクションを取ると、EV をどれだけ失う？</translation>
    </message>
    <message>
        <source>What does a single turn size cost %1 on %2?</source>
        <translation>%2 で %1 がターンをワンサイズにすると、EV をどれだけ失う？</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Simple play</source>
        <translation>簡略化した戦略</translation>
    </message>
    <message>
        <source>Keeping only the %1% bet on the turn</source>
        <translation>ターンのベットを %1% だけにすると</translation>
    </message>
    <message>
        <source>Betting %1% with every hand</source>
        <translation>全ハンドで %1% をベットすると</translation>
    </message>
    <message>
        <source>Checking with every hand</source>
        <translation>全ハンドでチェックすると</translation>
    </message>
    <message>
        <source>Going all-in with every hand</source>
        <translation>全ハンドでオールインすると</translation>
    </message>
    <message>
        <source>%1 costs %2 %3</source>
        <translation>%1、%2 は %3を失います</translation>
    </message>
    <message>
        <source>EV lost (%1), with its bounds</source>
        <translation>EV ロス（%1）と上下限</translation>
    </message>
</context>
<context>
    <name>explorer::ui::CardView</name>
    <message>
        <source>Strategy card</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>Where several holds fit one line this assumes the worst, so the card pays at least this.</source>
        <translation>同じ行に当てはまるホールドが複数あれば最も悪いものを選ぶとした値で、実際はこれ以上になります。</translation>
    </message>
    <message>
        <source>With every hold the best for the strategy value.</source>
        <translation>想定RF値に対して常に最善のホールドを選んだ場合です。</translation>
    </message>
    <message>
        <source>Your payout with this card</source>
        <translation>この戦略表のペイアウト</translation>
    </message>
    <message>
        <source>at a meter of %1</source>
        <translation>プログレ %1 の場合</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>完全なプレイの場合</translation>
    </message>
    <message>
        <source>for a strategy value of %1</source>
        <translation>想定RF値 %1</translation>
    </message>
    <message>
        <source>Lines to learn</source>
        <translation>覚える行数</translation>
    </message>
    <message>
        <source>The holds are being put in order, and the card is then played on every deal to find its exact payout.</source>
        <translation>ホールドの優先順位を決めています。続いて、すべての配られ方について正確なペイアウトを求めます。</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>損失の大きいミス</translation>
    </message>
    <message>
        <source>As the meter climbs</source>
        <translation>プログレが育ったら</translation>
    </message>
    <message>
        <source>Up to %1 lines</source>
        <translation>%1 行以内</translation>
    </message>
    <message>
        <source>For each number of wild cards. Beside each length are the points of payout that it loses.</source>
        <translation>ワイルドの枚数ごとの行数です。右の数字は、その長さで失うペイアウト（ポイント）です。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>変更を取り消す</translation>
    </message>
    <message>
        <source>Length of the card</source>
        <translation>戦略表の長さ</translation>
    </message>
    <message>
        <source>click a line to move it</source>
        <translation>行を選ぶと並べ替えられます</translation>
    </message>
    <message>
        <source>Your own card does not fit this game</source>
        <translation>自分の戦略表がこのゲームに合いません</translation>
    </message>
    <message>
        <source>Use the best card</source>
        <translation>最善の戦略表に戻す</translation>
    </message>
    <message>
        <source>Your payout with your own card</source>
        <translation>自分の戦略表のペイアウト</translation>
    </message>
    <message>
        <source>they lose %1 points against perfect play</source>
        <translation>完全なプレイとの差は %1 ポイント</translation>
    </message>
    <message>
        <source>Lines to learn, for 0 to %1 wild cards</source>
        <translation>覚える行数（ワイルド 0〜%1 枚の合計）</translation>
    </message>
</context>
<context>
    <name>explorer::ui::CardsView</name>
    <message>
        <source>Turn cards as a grid</source>
        <translation>ターンの一覧図</translation>
    </message>
    <message>
        <source>Turn cards and their factors</source>
        <translation>ターンとファクター</translation>
    </message>
    <message>
        <source>rank or suit, such as A or h</source>
        <translation>ランクかスート（例：A、h）</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Factor: %1</source>
        <translation>ファクター：%1</translation>
    </message>
    <message>
        <source>%1, by turn card</source>
        <translation>ターン別の %1</translation>
    </message>
    <message>
        <source>What each turn is worth</source>
        <translation>各ターンの価値</translation>
    </message>
    <message>
        <source>Only: %1</source>
        <translation>%1 のみ</translation>
    </message>
    <message>
        <source>All turn cards</source>
        <translation>すべてのターン</translation>
    </message>
    <message>
        <source>Every turn is worth the same</source>
        <translation>どのターンも同じ価値です</translation>
    </message>
    <message>
        <source>Equities need two ranges that can meet</source>
        <translation>対戦できる 2 つのレンジが必要です</translation>
    </message>
    <message>
        <source>By %1: from %2 to %3 %4</source>
        <translation>%1 の差（%4）：最高 %2、最低 %3</translation>
    </message>
    <message>
        <source>rough %1</source>
        <translation>概算 %1</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未解析</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>記載なし</translation>
    </message>
    <message>
        <source>No hands</source>
        <translation>ハンドなし</translation>
    </message>
    <message>
        <source>%1&apos;s equity vs range</source>
        <translation>%1 の EQ 対レンジ</translation>
    </message>
    <message>
        <source>%1% vs callers</source>
        <translation>コールレンジには %1%</translation>
    </message>
    <message>
        <source>mean of all turns</source>
        <translation>全ターンの平均</translation>
    </message>
    <message>
        <source>%1&apos;s EV</source>
        <translation>%1 の EV</translation>
    </message>
    <message>
        <source>chips, still rough</source>
        <translation>チップ（概算）</translation>
    </message>
    <message>
        <source>chips, from the turn on</source>
        <translation>チップ（ターン以降）</translation>
    </message>
    <message>
        <source>%1&apos;s average bet</source>
        <translation>%1 の CB_Ave</translation>
    </message>
    <message>
        <source>of the pot, still rough</source>
        <translation>ポット比（概算）</translation>
    </message>
    <message>
        <source>of the pot</source>
        <translation>ポット比</translation>
    </message>
    <message>
        <source>%1 against its mean, in %2</source>
        <translation>%1 の平均との差（%2）</translation>
    </message>
    <message>
        <source>This comes with a solve or a report.</source>
        <translation>解析するかレポートを読み込むと表示されます。</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>小さい</translation>
    </message>
    <message>
        <source>larger</source>
        <translation>大きい</translation>
    </message>
    <message>
        <source>worse for %1</source>
        <translation>%1 に不利</translation>
    </message>
    <message>
        <source>better</source>
        <translation>有利</translation>
    </message>
    <message>
        <source>%1 of the 49 turns</source>
        <translation>49 枚中 %1 枚</translation>
    </message>
    <message>
        <source>On average %1 helps %2 most, and %3 least</source>
        <translation>平均で %2 に最も有利なターンは %1、最も不利なのは %3</translation>
    </message>
    <message>
        <source>%1&apos;s equity</source>
        <translation>%1 のエクイティ</translation>
    </message>
    <message>
        <source>in the report</source>
        <translation>レポートの値</translation>
    </message>
    <message>
        <source>vs callers, in the study</source>
        <translation>対コール（集合分析の値）</translation>
    </message>
    <message>
        <source>%1% in this line</source>
        <translation>ライン内では %1%</translation>
    </message>
</context>
<context>
    <name>explorer::ui::CellEditor</name>
    <message>
        <source>Any 21 stands.</source>
        <translation>21 は常にステイです。</translation>
    </message>
    <message>
        <source>Every hand of this row has the same best play.</source>
        <translation>この行に例外のハンドはありません。</translation>
    </message>
    <message>
        <source>%1% on your edge, against basic %2</source>
        <translation>基本の %2 と比べてエッジ %1%</translation>
    </message>
    <message>
        <source>Pick another play to see what it costs.</source>
        <translation>別のプレイを選ぶと、損失がわかります。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Chart</name>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>SVG で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
</context>
<context>
    <name>explorer::ui::ComparisonView</name>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>a bold difference is more than chance</source>
        <translation>太字は偶然では説明できない差</translation>
    </message>
    <message>
        <source>A: %1. B: %2.</source>
        <translation>A：%1、B：%2</translation>
    </message>
    <message>
        <source>Paired against unpaired flops</source>
        <translation>ペアあり／ペアなし</translation>
    </message>
    <message>
        <source>Connected against disconnected flops</source>
        <translation>コネクトあり／コネクトなし</translation>
    </message>
    <message>
        <source>Two-tone against rainbow flops</source>
        <translation>ツートーン／レインボー</translation>
    </message>
    <message>
        <source>A- or K-high against lower flops</source>
        <translation>A・K ハイ／Q ハイ以下</translation>
    </message>
    <message>
        <source>Two textures of your own</source>
        <translation>テクスチャを自分で指定</translation>
    </message>
    <message>
        <source>This study against another</source>
        <translation>この集合分析／別の集合分析</translation>
    </message>
    <message>
        <source>all other flops</source>
        <translation>残りの全フロップ</translation>
    </message>
    <message>
        <source>Texture A</source>
        <translation>テクスチャ A</translation>
    </message>
    <message>
        <source>Texture B</source>
        <translation>テクスチャ B</translation>
    </message>
    <message>
        <source>Open the other study…</source>
        <translation>比較する集合分析を開く…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>“%1” flops</source>
        <translation>「%1」のフロップ</translation>
    </message>
    <message>
        <source>paired flops</source>
        <translation>ペアボード</translation>
    </message>
    <message>
        <source>unpaired flops</source>
        <translation>ペアなしのフロップ</translation>
    </message>
    <message>
        <source>connected flops</source>
        <translation>コネクトありのフロップ</translation>
    </message>
    <message>
        <source>disconnected flops</source>
        <translation>コネクトなしのフロップ</translation>
    </message>
    <message>
        <source>two-tone flops</source>
        <translation>ツートーン</translation>
    </message>
    <message>
        <source>rainbow flops</source>
        <translation>レインボー</translation>
    </message>
    <message>
        <source>A- or K-high flops</source>
        <translation>A・K ハイ</translation>
    </message>
    <message>
        <source>lower flops</source>
        <translation>Q ハイ以下</translation>
    </message>
    <message>
        <source>the example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Choose the study to compare with</source>
        <translation>比較する集合分析を選んでください</translation>
    </message>
    <message>
        <source>Both are fitted on the same terms.</source>
        <translation>どちらにも同じ説明変数を使います。</translation>
    </message>
    <message>
        <source>Reading the study…</source>
        <translation>集合分析を読み込み中…</translation>
    </message>
    <message>
        <source>One side has no flops: %1</source>
        <translation>片方に該当するフロップがありません（%1）</translation>
    </message>
    <message>
        <source>Compare something else, or widen the study&apos;s filters on the left.</source>
        <translation>比較の対象を変えるか、左の「集合分析の条件」を緩めてください。</translation>
    </message>
    <message>
        <source>%1 is not on both sides</source>
        <translation>%1が両方にはそろっていません</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>%1を比較</translation>
    </message>
    <message>
        <source>%1 (%2, flops: %3)</source>
        <translation>%1（%2、%3 フロップ）</translation>
    </message>
    <message>
        <source>No term is ticked</source>
        <translation>説明変数が選ばれていません</translation>
    </message>
</context>
<context>
    <name>explorer::ui::CountStage</name>
    <message>
        <source>The cards that go by</source>
        <translation>流れるカード</translation>
    </message>
    <message>
        <source>Count before</source>
        <translation>開始カウント</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>Bet (units)</source>
        <translation>ユニット数</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Deal (Space)</source>
        <translation>配る (Space)</translation>
    </message>
    <message>
        <source>Keep the count by %1, and bet</source>
        <translation>%1 でカウントして、ベットを決めてください</translation>
    </message>
    <message>
        <source>Space deals the cards. Then type each number, and press Enter or Space.
The true count is the running count over the decks left, rounded down.</source>
        <translation>Space でカードが流れます。数値を入力し、Enter か Space で次へ進みます。
トゥルーカウントは、ランニングカウント ÷ 残りデッキ数（小さいほうへ切り捨て）です。</translation>
    </message>
    <message>
        <source>Space deals the cards. Then type each number, and press Enter or Space.</source>
        <translation>Space でカードが流れます。数値を入力し、Enter か Space で次へ進みます。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>あなたの解答</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>the running count is %1</source>
        <translation>ランニングカウントは %1</translation>
    </message>
    <message>
        <source>the true count is %1</source>
        <translation>トゥルーカウントは %1</translation>
    </message>
    <message>
        <source>the bet is %1</source>
        <translation>ベットは %1 ユニット</translation>
    </message>
    <message>
        <source>That is your ramp&apos;s bet, and costs nothing.</source>
        <translation>ベットはランプどおりで、損失はありません。</translation>
    </message>
    <message>
        <source>That bet costs no EV, but risks more than your ramp does.</source>
        <translation>EV の損失はありませんが、ランプよりリスクの大きいベットです。</translation>
    </message>
    <message>
        <source>That bet costs no EV, but it is not your ramp&apos;s.</source>
        <translation>EV の損失はありませんが、ランプとは違うベットです。</translation>
    </message>
    <message>
        <source>That bet costs %1 units.</source>
        <translation>このベットの損失は %1 ユニットです。</translation>
    </message>
    <message>
        <source>That bet costs %1 units, or %2 in money.</source>
        <translation>このベットの損失は %1 ユニット（金額で %2）です。</translation>
    </message>
    <message>
        <source>The cards add %1.</source>
        <translation>流れたカードの合計は %1。</translation>
    </message>
    <message>
        <source>True count: %1 ÷ %2 = %3.</source>
        <translation>%1 ÷ %2 デッキ = %3。</translation>
    </message>
    <message>
        <source>Your ramp bets %1 there, at an edge of %2%.</source>
        <translation>このカウントのエッジは %2% で、ランプのベットは %1 ユニットです。</translation>
    </message>
    <message>
        <source>What your bets give up, of a unit a round</source>
        <translation>ベットのミスによる損失（1 ラウンド、ユニット比）</translation>
    </message>
    <message>
        <source>Keeping the running count</source>
        <translation>ランニングカウントの数え間違い</translation>
    </message>
    <message>
        <source>Turning it into the true count</source>
        <translation>トゥルーカウントへの換算ミス</translation>
    </message>
    <message>
        <source>Betting by the ramp</source>
        <translation>ランプと違うベット</translation>
    </message>
    <message>
        <source>Open in Counting</source>
        <translation>カウンティングで開く</translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation>残りデッキ</translation>
    </message>
</context>
<context>
    <name>explorer::ui::CountedView</name>
    <message>
        <source>Counting needs a real shoe</source>
        <translation>カウンティングには有限のシューが必要です</translation>
    </message>
    <message>
        <source>In an infinite deck no card dealt changes the chances.</source>
        <translation>無限デッキでは、カードを配っても確率が変わりません。</translation>
    </message>
    <message>
        <source>Sit at a six-deck casino table</source>
        <translation>6 デッキのカジノの卓にする</translation>
    </message>
    <message>
        <source>Deal from six decks</source>
        <translation>6 デッキにする</translation>
    </message>
</context>
<context>
    <name>explorer::ui::CountingView</name>
    <message>
        <source>Effect of removing one card</source>
        <translation>1 枚抜いたときの効果</translation>
    </message>
    <message>
        <source>Betting correlations</source>
        <translation>ベッティング相関</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>カウント法</translation>
    </message>
    <message>
        <source>Change in edge</source>
        <translation>エッジの変化</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Betting correlation</source>
        <translation>ベッティング相関</translation>
    </message>
    <message>
        <source>How closely the tags follow the effects of removal. 1 is perfect.</source>
        <translation>タグが、カードを抜いたときの効果にどれだけ一致しているかを表します。1 が完全一致です。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>エッジ</translation>
    </message>
    <message>
        <source>on your edge, in %</source>
        <translation>エッジの変化（%）</translation>
    </message>
    <message>
        <source>Not for these tags</source>
        <translation>このタグでは算出不可</translation>
    </message>
    <message>
        <source>Your edge by the count</source>
        <translation>カウント別の自分のエッジ</translation>
    </message>
    <message>
        <source>Take insurance from</source>
        <translation>インシュランスの分岐点</translation>
    </message>
    <message>
        <source>Cards left, ace first: %1</source>
        <translation>残り枚数（A から順に）: %1</translation>
    </message>
    <message>
        <source>No count here</source>
        <translation>範囲内になし</translation>
    </message>
    <message>
        <source>By the count before the round, with every index but insurance, over all the depths at which that count comes up.</source>
        <translation>ラウンド開始時のカウントごとのエッジです。インシュランス以外の全インデックスを使い、そのカウントが現れるすべての深さで平均します。</translation>
    </message>
    <message>
        <source>The count from which insurance is a good bet, with your cards and the ace counted.</source>
        <translation>インシュランスが有利になるカウントです。自分のカードとディーラーの A も数えます。</translation>
    </message>
    <message>
        <source>Their share of what all the indices would add to your win, with your ramp.</source>
        <translation>今のベットランプで、全インデックスの効果のうち得られている割合です。</translation>
    </message>
    <message>
        <source>Balanced tags play by the running count divided by the decks unseen, and the others by the running count itself.</source>
        <translation>バランス型はランニングカウントを残りデッキ数で割った値で、アンバランス型はランニングカウントそのもので判断します。</translation>
    </message>
    <message>
        <source>Use a typical shoe</source>
        <translation>代表的なシューにする</translation>
    </message>
    <message>
        <source>Edge by the count</source>
        <translation>カウント別のエッジ</translation>
    </message>
    <message>
        <source>Indices, best first</source>
        <translation>インデックス（効果順）</translation>
    </message>
    <message>
        <source>Choose for this ramp</source>
        <translation>選び直す</translation>
    </message>
    <message>
        <source>Your indices were chosen for another ramp, and others would gain more with this one.</source>
        <translation>今のインデックスは別のベットランプに合わせて選んだものです。選び直すと効果が上がります。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>覚える数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Your indices</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Mend your ramp</source>
        <translation>ベットランプを直してください</translation>
    </message>
    <message>
        <source>Your edge at a count of %1</source>
        <translation>カウント %1 での自分のエッジ</translation>
    </message>
    <message>
        <source>Not calculated</source>
        <translation>未計算</translation>
    </message>
    <message>
        <source>With %1, your share of the gain is</source>
        <translation>%1で得られる効果の割合</translation>
    </message>
    <message>
        <source>%1 units in 100 rounds; the rest would add %2</source>
        <translation>100 ラウンドで %1 ユニット、残りは %2</translation>
    </message>
    <message>
        <source>Your edge at each count, and the indices that are worth most.</source>
        <translation>カウントごとのエッジと、効果の大きいインデックスを求めています。</translation>
    </message>
    <message>
        <source>From your file</source>
        <translation>ファイルの指定</translation>
    </message>
    <message>
        <source>Betting shows what they win</source>
        <translation>効果は「ベッティング」で確認できます</translation>
    </message>
</context>
<context>
    <name>explorer::ui::CurveView</name>
    <message>
        <source>Payout against royal frequency</source>
        <translation>RF 頻度とペイアウト</translation>
    </message>
    <message>
        <source>Both against the strategy value</source>
        <translation>想定RF値ごとの推移</translation>
    </message>
    <message>
        <source>Whole curve</source>
        <translation>曲線全体</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The mean pay divided by the bet, with the chosen strategy and the royal at the progressive.</source>
        <translation>選択中の戦略で、ロイヤルの配当をプログレとした場合の、平均配当をベット額で割った値です。</translation>
    </message>
    <message>
        <source>With the chosen strategy.</source>
        <translation>選択中の戦略での値です。</translation>
    </message>
    <message>
        <source>The progressive at which the best strategy pays 100%.</source>
        <translation>最善の戦略でペイアウトが 100% になるプログレです。</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>戦略の一覧</translation>
    </message>
    <message>
        <source>Why the curve bends</source>
        <translation>曲線が曲がる理由</translation>
    </message>
    <message>
        <source>each point is a way to play: click one to play it</source>
        <translation>各点が 1 つの戦略です。クリックで切り替え</translation>
    </message>
    <message>
        <source>Strategy values above</source>
        <translation>想定RF値の範囲</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>〜</translation>
    </message>
    <message>
        <source>Table to show</source>
        <translation>表示する表</translation>
    </message>
    <message>
        <source>Your payout at a meter of %1</source>
        <translation>プログレ %1 でのペイアウト</translation>
    </message>
    <message>
        <source>One royal in</source>
        <translation>RF 1 回あたりのゲーム数</translation>
    </message>
    <message>
        <source>hands: about %1 hours</source>
        <translation>ゲーム（約 %1 時間）</translation>
    </message>
    <message>
        <source>hands</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Break-even progressive</source>
        <translation>損益分岐のプログレ</translation>
    </message>
    <message>
        <source>coins: %1 above the meter</source>
        <translation>枚（あと %1 枚）</translation>
    </message>
    <message>
        <source>coins: the meter is %1 past it</source>
        <translation>枚（%1 枚超えています）</translation>
    </message>
    <message>
        <source>such as 7500 45000</source>
        <translation>例：7500 45000</translation>
    </message>
    <message>
        <source>Your own rows</source>
        <translation>行を追加</translation>
    </message>
    <message>
        <source>More strategy values for the table, with spaces between them.</source>
        <translation>表に加える想定RF値を、スペースで区切って入力します。</translation>
    </message>
    <message>
        <source>%1 points under the best</source>
        <translation>最善より %1 ポイント低下</translation>
    </message>
    <message>
        <source>%1: %2 an hour</source>
        <translation>%1：1 時間で %2</translation>
    </message>
    <message>
        <source>Break-even progressive, with cash back</source>
        <translation>損益分岐のプログレ（キャッシュバック込み）</translation>
    </message>
    <message>
        <source>Payout and chasing against the wheel</source>
        <translation>ホイール平均ごとのペイアウトと損失</translation>
    </message>
    <message>
        <source>coins: it wins at any meter</source>
        <translation>枚（プログレによらずプラス）</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The inputs cannot be kept for the next start.</source>
        <translation>次回の起動用に入力を残すことができません。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::EncodingChoice</name>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>The file&apos;s encoding</source>
        <translation>ファイルの文字コード</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>読み込み直す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>explorer::ui::FactorsView</name>
    <message>
        <source>Mean delta by factor</source>
        <translation>ファクター別の平均との差</translation>
    </message>
    <message>
        <source>All measures by factor</source>
        <translation>ファクター別の全指標</translation>
    </message>
    <message>
        <source>Bet mix</source>
        <translation>ベット構成</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>What each factor is worth</source>
        <translation>各ファクターの価値</translation>
    </message>
    <message>
        <source>Bet mix by factor</source>
        <translation>ファクター別のベット構成</translation>
    </message>
    <message>
        <source>Bet mix by card</source>
        <translation>カード別のベット構成</translation>
    </message>
    <message>
        <source>%1 against its mean, in %2</source>
        <translation>%1 の平均との差（%2）</translation>
    </message>
    <message>
        <source>%1 comes with a solve or a report</source>
        <translation>%1 は、解析するかレポートを読み込むと表示されます</translation>
    </message>
    <message>
        <source>Bets come with a solve or a report.</source>
        <translation>ベットは、解析するかレポートを読み込むと表示されます。</translation>
    </message>
    <message>
        <source>“%1” turns (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is highest on %3, and lowest on %4</source>
        <translation>%1 の %2 が最も高いのは %3、最も低いのは %4</translation>
    </message>
    <message>
        <source>%1&apos;s move</source>
        <translation>%1 のアクション</translation>
    </message>
    <message>
        <source>Cost of one size…</source>
        <translation>ワンサイズの EV ロス…</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Field</name>
    <message>
        <source>%1 characters, too many to show</source>
        <translation>%1 文字（長すぎるため表示を省略）</translation>
    </message>
</context>
<context>
    <name>explorer::ui::FitView</name>
    <message>
        <source>Findings</source>
        <translation>わかったこと</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>Bet mix by factor</source>
        <translation>ファクター別のベット構成</translation>
    </message>
    <message>
        <source>Worst fits</source>
        <translation>当てはまりの悪いカード</translation>
    </message>
    <message>
        <source>grey may be chance</source>
        <translation>灰色は偶然の範囲</translation>
    </message>
    <message>
        <source>This study does not have this measure</source>
        <translation>この集合分析には、この指標がありません</translation>
    </message>
    <message>
        <source>Start a solved study, or add reports.</source>
        <translation>解析ありの集合分析を始めるか、レポートを追加してください。</translation>
    </message>
    <message>
        <source>other things equal, with 95% intervals</source>
        <translation>ほかの条件が同じ場合。± は 95% 信頼区間</translation>
    </message>
    <message>
        <source>click a row to open its flop</source>
        <translation>行をクリックするとフロップを開きます</translation>
    </message>
    <message>
        <source>This study has no bets.</source>
        <translation>この集合分析にはベットがありません。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::FlopRulesView</name>
    <message>
        <source>What each rule costs, on average</source>
        <translation>ルールごとの平均 EV ロス</translation>
    </message>
    <message>
        <source>What each rule costs, by flop</source>
        <translation>フロップごとの EV ロス</translation>
    </message>
    <message>
        <source>Solve the rest</source>
        <translation>残りを解析</translation>
    </message>
    <message>
        <source>Always, %</source>
        <translation>固定サイズ %</translation>
    </message>
    <message>
        <source>One rule bets this on every flop.</source>
        <translation>一方のルールは、どのフロップでもこのサイズをベットします。</translation>
    </message>
    <message>
        <source>Or, if</source>
        <translation>使い分けの条件</translation>
    </message>
    <message>
        <source>then, %</source>
        <translation>該当 %</translation>
    </message>
    <message>
        <source>else, %</source>
        <translation>それ以外 %</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>精度 %</translation>
    </message>
    <message>
        <source>Of each solve, in percent of the pot. Blank is the study&apos;s own.</source>
        <translation>各解析の精度（ポット比 %）です。空欄なら集合分析と同じにします。</translation>
    </message>
    <message>
        <source>Rules for the flop bet need a solved study</source>
        <translation>ルールの比較には、解析ありの集合分析が必要です</translation>
    </message>
    <message>
        <source>Each of its flops is solved again: freely, and with each rule&apos;s bet.</source>
        <translation>各フロップを、制限なしの場合と各ルールのベットの場合とで解析し直します。</translation>
    </message>
    <message>
        <source>Solving the first flop…</source>
        <translation>最初のフロップを解析中…</translation>
    </message>
    <message>
        <source>Is one flop size enough, or should it follow the texture?</source>
        <translation>フロップはワンサイズで十分？ テクスチャで使い分けるべき？</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Flops still to solve: %1</source>
        <translation>未解析のフロップ：%1</translation>
    </message>
    <message>
        <source>Flops: %1. With rake there are no bounds.</source>
        <translation>%1 フロップ。レーキありでは上下限を求められません。</translation>
    </message>
    <message>
        <source>Flops: %1. On these, going by texture truly gains between %2 and %3.</source>
        <translation>%1 フロップ。これらのフロップで使い分けたときの実際の EV 差は %2～%3です。</translation>
    </message>
    <message>
        <source>The whole range bets</source>
        <translation>レンジベットのサイズ</translation>
    </message>
    <message>
        <source>Always %1%</source>
        <translation>常に %1%</translation>
    </message>
    <message>
        <source>%1% if “%2”, else %3%</source>
        <translation>「%2」なら %1%、それ以外は %3%</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Size by texture
% pot</source>
        <translation>使い分けのサイズ
ポット比 %</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>使い分け</translation>
    </message>
    <message>
        <source>Each of the %1 flops is solved up to three more times, once with a free flop, so it takes far longer than the study did. The study keeps every result, so you can pause.</source>
        <translation>%1 個のフロップを、フル解析を含めて最大 3 回ずつ解析するため、集合分析そのものよりかなり時間がかかります。結果は順次保存されるので、一時停止できます。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::FlopsView</name>
    <message>
        <source>The study&apos;s flops</source>
        <translation>フロップ一覧</translation>
    </message>
    <message>
        <source>Show its turns</source>
        <translation>ターンを見る</translation>
    </message>
    <message>
        <source>Show its strategy</source>
        <translation>戦略を見る</translation>
    </message>
    <message>
        <source>Replace with the report…</source>
        <translation>レポートで置き換える…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Solve it finer</source>
        <translation>精度を上げて再解析</translation>
    </message>
    <message>
        <source>Solve all finer</source>
        <translation>すべて再解析</translation>
    </message>
    <message>
        <source>Paste or open another solver&apos;s report of this flop first.</source>
        <translation>先に、このフロップの他ソルバーのレポートを貼り付けるか開いてください。</translation>
    </message>
    <message>
        <source>Finer, in % of the pot</source>
        <translation>目標精度（ポット比 %）</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Figures for</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How many of the 22,100 flops it stands for, if it has a weight.</source>
        <translation>重み付きの場合、全 22,100 フロップのうち何通りを代表するかを表します。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Accuracy
% pot</source>
        <translation>精度
ポット比 %</translation>
    </message>
    <message>
        <source>The exploitability that its solve reached.</source>
        <translation>解析が到達したエクスプロイタビリティです。</translation>
    </message>
    <message>
        <source>Line reached
%</source>
        <translation>ラインの頻度
%</translation>
    </message>
    <message>
        <source>How often the line gets to the turn.</source>
        <translation>このラインでターンまで進む頻度です。</translation>
    </message>
    <message>
        <source>Solved here</source>
        <translation>このアプリで解析</translation>
    </message>
    <message>
        <source>Exact equity</source>
        <translation>厳密なエクイティ</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>未計算</translation>
    </message>
    <message>
        <source>%1 of %2 flops are done</source>
        <translation>%2 フロップ中 %1 個が完了</translation>
    </message>
    <message>
        <source>%1, and every solve is %2</source>
        <translation>%1。どの解析も%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>pick one to open or change it</source>
        <translation>行を選ぶと、開いたり変更したりできます</translation>
    </message>
    <message>
        <source>the example cannot be changed</source>
        <translation>例は変更できません</translation>
    </message>
    <message>
        <source>Remove %1 from %2? Its figures are lost, and Undo does not bring them back.</source>
        <translation>%2 から %1 を削除しますか？ このフロップの数値は失われ、「元に戻す」でも戻せません。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Put the report in place of %1? The figures that the study has for it are lost.</source>
        <translation>%1 をレポートの値で置き換えますか？ 集合分析にある数値は失われます。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>For a flop that was solved here, the window takes the study&apos;s situation. Undo brings yours back.</source>
        <translation>このアプリで解析したフロップでは、画面のシチュエーションが集合分析のものに切り替わります。「元に戻す」で戻せます。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::GamePicker</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Pick the nearest, and then edit its pays.</source>
        <translation>いちばん近いゲームを選んでから、配当を編集してください。</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>A name for this machine</source>
        <translation>この台の名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 枚デック</translation>
    </message>
    <message>
        <source>%1 · no. %2 of %3 in its family</source>
        <translation>%1 · 同系統 %3 種のうち %2 位</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>Remove from your games</source>
        <translation>マイゲームから外す</translation>
    </message>
    <message>
        <source>Keep in your games…</source>
        <translation>マイゲームに登録…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Remove %1 from your games?</source>
        <translation>「%1」をマイゲームから削除しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>explorer::ui::GridView</name>
    <message>
        <source>EV of each action</source>
        <translation>各アクションの EV</translation>
    </message>
    <message>
        <source>How the dealer ends</source>
        <translation>ディーラーの最終形</translation>
    </message>
    <message>
        <source>EV after each next card</source>
        <translation>次のカード別の EV</translation>
    </message>
    <message>
        <source>Each action&apos;s EV and cost</source>
        <translation>各アクションの EV と損失</translation>
    </message>
    <message>
        <source>If you hit</source>
        <translation>ヒットした場合</translation>
    </message>
    <message>
        <source>If you double</source>
        <translation>ダブルした場合</translation>
    </message>
    <message>
        <source>Each action</source>
        <translation>アクション別</translation>
    </message>
    <message>
        <source>What to show of your hand</source>
        <translation>ハンドについて表示する内容</translation>
    </message>
    <message>
        <source>Upcard %1</source>
        <translation>アップカード %1</translation>
    </message>
    <message>
        <source>BJ</source>
        <translation>BJ</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>バースト</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>from %1, in %</source>
        <translation>%1 から（%）</translation>
    </message>
    <message>
        <source>Stand: win %1, push %2, lose %3</source>
        <translation>ステイ：勝ち %1、引分 %2、負け %3</translation>
    </message>
    <message>
        <source>Once the dealer has looked, and has no blackjack.</source>
        <translation>ディーラーが確認し、ブラックジャックでなかった場合の値です。</translation>
    </message>
    <message>
        <source>This hand cannot.</source>
        <translation>このハンドではできません。</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>Its chance is %1%.</source>
        <translation>出る確率は %1% です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::HandAnswer</name>
    <message>
        <source>Your cards</source>
        <translation>自分のカード</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>ディーラーのカード</translation>
    </message>
    <message>
        <source>against</source>
        <translation>対</translation>
    </message>
    <message>
        <source>The mean gain per round with best play, before any card is dealt.</source>
        <translation>カードが配られる前の、最善にプレイした場合の 1 ラウンドあたりの平均収支です。</translation>
    </message>
    <message>
        <source>The mean gain once the upcard is known, before your cards and any peek. Insurance is per unit of its own bet, and is no part of either figure.</source>
        <translation>アップカードだけが分かり、自分のカードを見る前・ピーク前の平均収支です。インシュランスはその賭け金 1 あたりの値で、どちらのエッジにも含みません。</translation>
    </message>
    <message>
        <source>Your edge at this table</source>
        <translation>この卓での自分のエッジ</translation>
    </message>
    <message>
        <source>with best play</source>
        <translation>最善のプレイの場合</translation>
    </message>
    <message>
        <source>Your edge against %1</source>
        <translation>対 %1 の自分のエッジ</translation>
    </message>
    <message>
        <source>None left</source>
        <translation>残りなし</translation>
    </message>
    <message>
        <source>in this shoe</source>
        <translation>このシューにはありません</translation>
    </message>
    <message>
        <source>Insurance EV %1</source>
        <translation>インシュランス %1</translation>
    </message>
    <message>
        <source>over all your hands</source>
        <translation>全ハンドの平均</translation>
    </message>
    <message>
        <source>Mend your hand, or click a row</source>
        <translation>ハンドを直すか、行をクリックしてください</translation>
    </message>
    <message>
        <source>This shoe cannot deal it</source>
        <translation>このシューでは配れません</translation>
    </message>
    <message>
        <source>EV %1</source>
        <translation>EV %1</translation>
    </message>
    <message>
        <source>There is no other choice</source>
        <translation>ほかの選択肢はありません</translation>
    </message>
    <message>
        <source>Mistakes cost: %1</source>
        <translation>ミスの損失：%1</translation>
    </message>
</context>
<context>
    <name>explorer::ui::HandStage</name>
    <message>
        <source>Your cards</source>
        <translation>自分のカード</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>ディーラーのカード</translation>
    </message>
    <message>
        <source>against</source>
        <translation>対</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>かけない</translation>
    </message>
    <message>
        <source>Do you insure?</source>
        <translation>インシュランスをかけますか？</translation>
    </message>
    <message>
        <source>How do you play it?</source>
        <translation>どうプレイしますか？</translation>
    </message>
    <message>
        <source>Press an answer&apos;s letter, or click it.</source>
        <translation>アルファベットのキーを押すか、ボタンをクリックしてください。</translation>
    </message>
    <message>
        <source>It is the best play, and costs nothing.</source>
        <translation>最善手です。損失はありません。</translation>
    </message>
    <message>
        <source>It costs nothing here, but it is not your card&apos;s play.</source>
        <translation>このハンドでは損失はありませんが、戦略表とは違うプレイです。</translation>
    </message>
    <message>
        <source>%1 of a bet</source>
        <translation>ベットの %1 倍</translation>
    </message>
    <message>
        <source>%1, or %2 on a bet of %3</source>
        <translation>%1（ベット %3 なら %2）</translation>
    </message>
    <message>
        <source>Your card gives up %1.</source>
        <translation>戦略表どおりですが、最善手との差は%1です。</translation>
    </message>
    <message>
        <source>It costs %1.</source>
        <translation>損失は%1です。</translation>
    </message>
    <message>
        <source>Your card insures from a count of %1.</source>
        <translation>戦略表：カウント %1 以上でインシュランスをかけます。</translation>
    </message>
    <message>
        <source>Your card never insures.</source>
        <translation>戦略表：インシュランスはかけません。</translation>
    </message>
    <message>
        <source>%1: from %2, %3; below it, %4</source>
        <translation>%1 は %2 以上で%3、未満で%4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Your card, %1.</source>
        <translation>戦略表：%1。</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>EV: the mean gain, per unit of the first bet.</source>
        <translation>EV：最初のベット 1 単位あたりの平均収支です。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>What this action loses against the best one, in bets.</source>
        <translation>最善のアクションと比べた損失です（ベット単位）。</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>正解は「%1」</translation>
    </message>
    <message>
        <source>Edge that your play gives up</source>
        <translation>あなたのプレイで失うエッジ</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>ディーラーの A</translation>
    </message>
    <message>
        <source>%1: you chose %2</source>
        <translation>%1 で「%2」を選択</translation>
    </message>
    <message>
        <source>Open with a shoe of this count</source>
        <translation>このカウントのシューで開く</translation>
    </message>
    <message>
        <source>Open in the EV grid</source>
        <translation>EV 表で開く</translation>
    </message>
    <message>
        <source>%1 cards are left in your shoe. %2</source>
        <translation>シューの残りは %1 枚です。%2</translation>
    </message>
    <message>
        <source>%1: do not split</source>
        <translation>%1：スプリットしない</translation>
    </message>
    <message>
        <source>It costs %1, against perfect play.</source>
        <translation>最善手と比べた損失は%1です。</translation>
    </message>
    <message>
        <source>%1: from %2, surrender if allowed</source>
        <translation>%1 は %2 以上で、できればサレンダー</translation>
    </message>
    <message>
        <source>%1: below %2, surrender if allowed</source>
        <translation>%1 は %2 未満で、できればサレンダー</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>それ以外</translation>
    </message>
</context>
<context>
    <name>explorer::ui::HandView</name>
    <message>
        <source>Cards to pick from</source>
        <translation>カードの選択</translation>
    </message>
    <message>
        <source>All 32 holds</source>
        <translation>全 32 通りのホールド</translation>
    </message>
    <message>
        <source>The best hold by strategy value</source>
        <translation>想定RF値ごとの最善のホールド</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Type five cards, with JK for a joker, or click them below.</source>
        <translation>カードを 5 枚入力するか（ジョーカーは JK）、下の表でクリックしてください。</translation>
    </message>
    <message>
        <source>Cards still to pick: %1</source>
        <translation>あと %1 枚選んでください</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>自分のカード</translation>
    </message>
    <message>
        <source>The hold&apos;s mean pay, with the royal at what the machine pays.</source>
        <translation>RF の配当を実際のプログレとした、このホールドの平均配当です。</translation>
    </message>
    <message>
        <source>What the hold gives up against the one that is really worth most.</source>
        <translation>実際の EV が最も高いホールドと比べた損失です。</translation>
    </message>
    <message>
        <source>Click them below, or type them</source>
        <translation>下のカードをクリックするか、入力します</translation>
    </message>
    <message>
        <source>Its real EV</source>
        <translation>実際の EV</translation>
    </message>
    <message>
        <source>Needs five cards</source>
        <translation>5 枚必要です</translation>
    </message>
    <message>
        <source>Its real cost</source>
        <translation>実際の損失</translation>
    </message>
    <message>
        <source>Playing as if the royal paid %1</source>
        <translation>想定RF値 %1 の場合</translation>
    </message>
    <message>
        <source>At a meter of %1</source>
        <translation>プログレ %1 の場合</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>全チェンジ</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 をホールド</translation>
    </message>
    <message>
        <source>Its pretended EV is %1 coins</source>
        <translation>想定上の EV は %1 枚</translation>
    </message>
    <message>
        <source>The best of all 32 holds</source>
        <translation>全 32 通りで最善</translation>
    </message>
    <message>
        <source>coins, for a bet of %1</source>
        <translation>枚（%1 枚ベット）</translation>
    </message>
    <message>
        <source>coins, against the best hold</source>
        <translation>枚（最善のホールドとの差）</translation>
    </message>
</context>
<context>
    <name>explorer::ui::HistoryBar</name>
    <message>
        <source>Export history…</source>
        <translation>履歴を書き出す…</translation>
    </message>
    <message>
        <source>Clear history…</source>
        <translation>履歴を消去…</translation>
    </message>
    <message>
        <source>Answers saved for this drill and game: %1</source>
        <translation>この条件で保存済みの解答：%1 問</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Clear the answers to this drill and game, or those to every drill of all three tabs? This cannot be undone.</source>
        <translation>この条件での履歴だけを消去しますか？ それとも 3 つのタブの履歴をすべて消去しますか？ 消去した履歴は元に戻せません。</translation>
    </message>
    <message>
        <source>Clear &amp;this drill&apos;s</source>
        <translation>この条件だけ消去(&amp;T)</translation>
    </message>
    <message>
        <source>Clear &amp;all</source>
        <translation>すべて消去(&amp;A)</translation>
    </message>
    <message>
        <source>Start a new file</source>
        <translation>新しいファイルで始める</translation>
    </message>
    <message>
        <source>The old file is kept beside it, with &quot;.unread&quot; after its name.</source>
        <translation>元のファイルは、名前の末尾に「.unread」を付けて残します。</translation>
    </message>
    <message>
        <source>Answers are not being saved to %1. %2</source>
        <translation>解答を %1 に保存できていません。%2</translation>
    </message>
</context>
<context>
    <name>explorer::ui::HoldStage</name>
    <message>
        <source>Your cards</source>
        <translation>自分のカード</translation>
    </message>
    <message>
        <source>Draw (Space)</source>
        <translation>ドロー (Space)</translation>
    </message>
    <message>
        <source>HELD</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Which cards do you hold?</source>
        <translation>どのカードをホールドしますか？</translation>
    </message>
    <message>
        <source>Hold cards with the keys 1 to 5, or click them, and then draw.</source>
        <translation>1～5 のキーかクリックでホールドして、ドローしてください。</translation>
    </message>
    <message>
        <source>It is the best hold, and costs nothing.</source>
        <translation>最善のホールドです。損失はありません。</translation>
    </message>
    <message>
        <source>It costs nothing here, but it is not your strategy&apos;s hold.</source>
        <translation>このハンドでは損失はありませんが、選んだ戦略とは違うホールドです。</translation>
    </message>
    <message>
        <source>%1 medals</source>
        <translation>%1 枚</translation>
    </message>
    <message>
        <source>%1 coins</source>
        <translation>%1 枚</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Your strategy gives up %1.</source>
        <translation>戦略どおりですが、最善手との差は %1です。</translation>
    </message>
    <message>
        <source>It costs %1.</source>
        <translation>損失は %1です。</translation>
    </message>
    <message>
        <source>Your card is being worked out.</source>
        <translation>戦略表を計算しています。</translation>
    </message>
    <message>
        <source>Your card, line %1: %2.</source>
        <translation>戦略表の %1 行目：%2</translation>
    </message>
    <message>
        <source>This hand is an exception to it.</source>
        <translation>（このハンドは例外です）</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>EV (coins)</source>
        <translation>EV（枚）</translation>
    </message>
    <message>
        <source>The mean pay, with the royal at what the machine pays.</source>
        <translation>RF の配当を実際のプログレとした平均配当です。</translation>
    </message>
    <message>
        <source>Cost (coins)</source>
        <translation>損失（枚）</translation>
    </message>
    <message>
        <source>Against the hold that is really worth most.</source>
        <translation>実際の EV が最も高いホールドとの差です。</translation>
    </message>
    <message>
        <source>discarding all is right</source>
        <translation>正解は全チェンジ</translation>
    </message>
    <message>
        <source>holding %1 is right</source>
        <translation>正解は %1 をホールド</translation>
    </message>
    <message>
        <source>Payout that your holds give up</source>
        <translation>あなたのホールドで失うペイアウト</translation>
    </message>
    <message>
        <source>What that costs you an hour</source>
        <translation>1 時間あたりの損失</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Open in Hand</source>
        <translation>ハンドで開く</translation>
    </message>
    <message>
        <source>Your card with no wild card, line %1: %2.</source>
        <translation>戦略表（ワイルドなし）の %1 行目：%2</translation>
    </message>
    <message>
        <source>Your card with %1 wild, line %2: %3.</source>
        <translation>戦略表（ワイルド %1 枚）の %2 行目：%3</translation>
    </message>
    <message>
        <source>Best: %1. Yours: another of that kind</source>
        <translation>最善は「%1」、残すカードの選び間違い</translation>
    </message>
    <message>
        <source>Best: %1. Yours: %2</source>
        <translation>最善は「%1」、選択は「%2」</translation>
    </message>
    <message>
        <source>It costs %1, against perfect play.</source>
        <translation>最善手と比べた損失は %1です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::LibraryDialog</name>
    <message>
        <source>Your ranges</source>
        <translation>保存したレンジ</translation>
    </message>
    <message>
        <source>Your situations</source>
        <translation>保存したシチュエーション</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使う</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Gives the marked one the name that is typed above.</source>
        <translation>選択中の項目の名前を、上に入力した名前に変えます。</translation>
    </message>
    <message>
        <source>Brings back the one that was just deleted or replaced.</source>
        <translation>直前に削除または上書きした項目を復元します。</translation>
    </message>
    <message>
        <source>Save this range as</source>
        <translation>このレンジに名前を付けて保存</translation>
    </message>
    <message>
        <source>Save the present ranges, pot, sizes and rake as</source>
        <translation>現在のレンジ、ポット、サイズ、レーキに名前を付けて保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>コンボ数</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>ポット</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>Rake</source>
        <translation>レーキ</translation>
    </message>
    <message>
        <source>None yet. Type a name above to save the first.</source>
        <translation>まだありません。上に名前を入力すると保存できます。</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is.</source>
        <translation>%1 を読み込めません。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>explorer::ui::LineChart</name>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
</context>
<context>
    <name>explorer::ui::LinesDialog</name>
    <message>
        <source>Pay lines</source>
        <translation>役の一覧</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>役を追加</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>この役を削除</translation>
    </message>
    <message>
        <source>Lines and deck</source>
        <translation>役とデック</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 枚</translation>
    </message>
    <message>
        <source>53, with a joker</source>
        <translation>53 枚（ジョーカー 1 枚）</translation>
    </message>
    <message>
        <source>54, with two jokers</source>
        <translation>54 枚（ジョーカー 2 枚）</translation>
    </message>
    <message>
        <source>Deuces are wild</source>
        <translation>2 をワイルドにする</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>デック</translation>
    </message>
    <message>
        <source>Coins bet on a hand</source>
        <translation>ベット枚数</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>The marked line pays for</source>
        <translation>選択中の役</translation>
    </message>
    <message>
        <source>Of these ranks</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>Such as A, 234 or J-A. A ten is T.</source>
        <translation>A、234、J-A のように入力します。10 は T です。</translation>
    </message>
    <message>
        <source>With this kicker</source>
        <translation>キッカー</translation>
    </message>
    <message>
        <source>The ranks of the fifth card, beside four of a kind or four wild cards.</source>
        <translation>フォーカードやワイルド 4 枚に付く、5 枚目のランクです。</translation>
    </message>
    <message>
        <source>Wild cards in it</source>
        <translation>ワイルドの枚数</translation>
    </message>
    <message>
        <source>Of which jokers</source>
        <translation>うちジョーカー</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>配当</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>役</translation>
    </message>
    <message>
        <source>For 1 coin</source>
        <translation>1 枚ベット</translation>
    </message>
    <message>
        <source>For %1 coins</source>
        <translation>%1 枚ベット</translation>
    </message>
    <message>
        <source>Payout with the best holds: %1</source>
        <translation>最善のホールドでのペイアウト：%1</translation>
    </message>
    <message>
        <source>The pays that are listed below stay as they are.</source>
        <translation>下の一覧に出ている配当は変わりません。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::LockDialog</name>
    <message>
        <source>Hands to lock</source>
        <translation>ロックするハンド</translation>
    </message>
    <message>
        <source>Lock and solve</source>
        <translation>ロックして解析</translation>
    </message>
    <message>
        <source>Lock a strategy</source>
        <translation>ノードロック</translation>
    </message>
    <message>
        <source>click or drag to choose them</source>
        <translation>クリックかドラッグで選択</translation>
    </message>
    <message>
        <source>What they must do</source>
        <translation>固定する戦略</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>全ハンド</translation>
    </message>
    <message>
        <source>Choose all, or a kind of hand</source>
        <translation>全ハンド、または役で選択</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>A range, such as QQ+,AsKs. random is every hand.</source>
        <translation>QQ+,AsKs のようなレンジを入力します。random は全ハンドです。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>Combos chosen: %1</source>
        <translation>%1 コンボを選択中</translation>
    </message>
    <message>
        <source>Every chosen hand plays this one mix. It starts as their average.</source>
        <translation>選んだハンドはすべて、この同じ頻度でプレイします。初期値はそれらの平均です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::LocksBox</name>
    <message>
        <source>Remove all</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Remove those on other boards</source>
        <translation>他のボードのロックを削除</translation>
    </message>
    <message>
        <source>%1 on this board</source>
        <translation>このボードに %1 件</translation>
    </message>
    <message>
        <source>%1 on this board, and %2 on others</source>
        <translation>このボードに %1 件、他のボードに %2 件</translation>
    </message>
    <message>
        <source>It does not fit this tree or these ranges.</source>
        <translation>現在のツリーまたはレンジに合いません。</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>最初の %1 件だけを表示しています。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About Strategy Explorer</source>
        <translation>Strategy Explorer について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Print the strategy card…</source>
        <translation>戦略表を印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the strategy card as P&amp;DF…</source>
        <translation>戦略表を PDF で保存(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste a turn report</source>
        <translation>ターンのレポートを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next view</source>
        <translation>次のビュー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous view</source>
        <translation>前のビュー(&amp;P)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Workspaces (*.workspace *.json);;All files (*)</source>
        <translation>ワークスペース (*.workspace *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Solve &amp;without being asked</source>
        <translation>自動で解析する(&amp;W)</translation>
    </message>
    <message>
        <source>Open a so&amp;lve…</source>
        <translation>解析結果を開く(&amp;L)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve the solve…</source>
        <translation>解析結果を保存(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Solve the spot, or stop</source>
        <translation>解析を開始／停止(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>練習(&amp;R)</translation>
    </message>
</context>
<context>
    <name>explorer::ui::MoneyForm</name>
    <message>
        <source>Count in</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>One coin is worth</source>
        <translation>1 枚あたりの金額</translation>
    </message>
    <message>
        <source>Hands at once</source>
        <translation>同時ハンド数</translation>
    </message>
    <message>
        <source>1 to 100. They share the deal and the hold, and each draws for itself.</source>
        <translation>1〜100。最初の 5 枚とホールドは共通で、ドローはハンドごとに行います。</translation>
    </message>
    <message>
        <source>Deals an hour</source>
        <translation>1 時間のゲーム数</translation>
    </message>
    <message>
        <source>Cash back %</source>
        <translation>キャッシュバック %</translation>
    </message>
    <message>
        <source>Of the coins bet.</source>
        <translation>ベットした枚数に対する還元率です。</translation>
    </message>
    <message>
        <source>Meter starts at</source>
        <translation>プログレの初期値</translation>
    </message>
    <message>
        <source>Mean at a hit</source>
        <translation>当たったときの平均</translation>
    </message>
    <message>
        <source>Left blank, this is the progressive.</source>
        <translation>空欄ならプログレの値を使います。</translation>
    </message>
    <message>
        <source>Meter to reach</source>
        <translation>目標のプログレ</translation>
    </message>
    <message>
        <source>The meter grows steadily, so its value at a hit is its start plus an exponential.</source>
        <translation>プログレは一定の速さで増えるため、当たったときの値は、初期値に指数分布を足したものになります。</translation>
    </message>
    <message>
        <source>%1 a coin</source>
        <translation>1 枚 %1</translation>
    </message>
    <message>
        <source>%1% cash back</source>
        <translation>還元 %1%</translation>
    </message>
    <message>
        <source>Waiting for good inputs.</source>
        <translation>入力の修正を待っています。</translation>
    </message>
    <message>
        <source>The meter reaches %1 in %2 of its cycles.</source>
        <translation>プログレが %1 まで育つ確率は %2 です。</translation>
    </message>
    <message>
        <source>Give a mean above the start: with this one the meter never grows.</source>
        <translation>平均には初期値より大きい値を入力してください。このままではプログレが増えません。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::MoveStage</name>
    <message>
        <source>Your cards</source>
        <translation>自分のカード</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>you are first</source>
        <translation>あなたが先手</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Pot %1, your stack %2</source>
        <translation>ポット %1、スタック %2</translation>
    </message>
    <message>
        <source>You are %1. What do you do?</source>
        <translation>あなたは %1 です。どうしますか？</translation>
    </message>
    <message>
        <source>Press an answer&apos;s number, or click it.</source>
        <translation>数字のキーを押すか、ボタンをクリックしてください。</translation>
    </message>
    <message>
        <source>It is the best move, and costs nothing.</source>
        <translation>最善のアクションです。損失はありません。</translation>
    </message>
    <message>
        <source>It is within the solve&apos;s accuracy of %1 chips, and costs nothing.</source>
        <translation>差は解析精度（%1 チップ）の範囲内なので、損失には数えません。</translation>
    </message>
    <message>
        <source>It costs %1 chips, or %2 of the pot.</source>
        <translation>EV ロスは %1 チップ（ポットの %2）です。</translation>
    </message>
    <message>
        <source>It costs %1 chips, or %2 in money.</source>
        <translation>EV ロスは %1 チップ（金額で %2）です。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, as a whole, plays: %2.</source>
        <translation>%1全体の戦略：%2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>EV (chips)</source>
        <translation>EV（チップ）</translation>
    </message>
    <message>
        <source>Cost (chips)</source>
        <translation>EV ロス</translation>
    </message>
    <message>
        <source>Against the best move. A right one has none.</source>
        <translation>最善のアクションとの差です。正解のアクションは 0 とします。</translation>
    </message>
    <message>
        <source>Played %</source>
        <translation>頻度 %</translation>
    </message>
    <message>
        <source>How often the solve makes it with this hand.</source>
        <translation>解析結果が、このハンドでそのアクションを選ぶ頻度です。</translation>
    </message>
    <message>
        <source>%1 is best</source>
        <translation>最善は「%1」</translation>
    </message>
    <message>
        <source>What your play gives up, of the pot</source>
        <translation>あなたのプレイの EV ロス（ポット比）</translation>
    </message>
    <message>
        <source>Money that this costs you an hour</source>
        <translation>1 時間あたりの損失額</translation>
    </message>
    <message>
        <source>at %1 such spots an hour</source>
        <translation>同様のスポットが 1 時間に %1 回</translation>
    </message>
    <message>
        <source>you checked</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>you folded</source>
        <translation>フォールド</translation>
    </message>
    <message>
        <source>you called</source>
        <translation>コール</translation>
    </message>
    <message>
        <source>you bet</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>you raised</source>
        <translation>レイズ</translation>
    </message>
    <message>
        <source>you went all-in</source>
        <translation>オールイン</translation>
    </message>
    <message>
        <source>you chose the wrong size</source>
        <translation>サイズの選び間違い</translation>
    </message>
    <message>
        <source>%1, %2, %3 facing a bet: %4</source>
        <translation>%1・%2・%3：ベットに対して%4</translation>
    </message>
    <message>
        <source>%1, %2, %3: %4</source>
        <translation>%1・%2・%3：%4</translation>
    </message>
    <message>
        <source>Open in Strategy</source>
        <translation>戦略で開く</translation>
    </message>
    <message>
        <source>The solve mixes it in, so the gap of %1 chips is not counted.</source>
        <translation>混合戦略に含まれるアクションなので、%1 チップの差は損失に数えません。</translation>
    </message>
    <message>
        <source>From here on, with the solved play after it. After a move that the solve seldom makes with this hand, it is with your best play.</source>
        <translation>この先は解析結果どおりにプレイした場合の、ここからの EV です。このハンドでほとんど選ばれないアクションについては、その後を最善にプレイした場合の値です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::NewStudyDialog</name>
    <message>
        <source>A sample, stratified by texture</source>
        <translation>テクスチャ別の層化サンプル</translation>
    </message>
    <message>
        <source>All 1,755, with their weights</source>
        <translation>全 1,755 通り（重み付き）</translation>
    </message>
    <message>
        <source>Equity only, with no solving</source>
        <translation>エクイティのみ（解析しない）</translation>
    </message>
    <message>
        <source>Choose a file and start…</source>
        <translation>保存先を選んで開始…</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新しい集合分析</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same sample.</source>
        <translation>シードが同じなら、同じサンプルになります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>A list that I paste or open</source>
        <translation>リストを貼り付ける・開く</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>リストを開く…</translation>
    </message>
    <message>
        <source>Lists of flops (*.txt *.csv *.tsv);;All files (*)</source>
        <translation>フロップのリスト (*.txt *.csv *.tsv);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Flops: %1. Weights: from %2 to %3.</source>
        <translation>フロップ %1 個、重みは %2～%3 です。</translation>
    </message>
    <message>
        <source>The study takes the situation, the line and the player as they are now, but no locks. If you choose an existing study with the same settings, the flops are added to it.</source>
        <translation>集合分析には現在のシチュエーション、ライン、プレイヤーを使います（ノードロックは使いません）。設定が同じ既存の集合分析を選ぶと、そこにフロップを追加します。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::OutcomesView</name>
    <message>
        <source>Outcomes</source>
        <translation>役の内訳</translation>
    </message>
    <message>
        <source>The chance that a hand pays anything.</source>
        <translation>1 ゲームで何らかの配当がある確率です。</translation>
    </message>
    <message>
        <source>What the royal adds to the payout. Between royals you get the rest.</source>
        <translation>ペイアウトのうち RF による分です。RF を引くまでは、残りの分しか戻りません。</translation>
    </message>
    <message>
        <source>The standard deviation of one hand&apos;s pay.</source>
        <translation>1 ゲームの配当の標準偏差です。</translation>
    </message>
    <message>
        <source>Your hands that pay</source>
        <translation>配当のある確率</translation>
    </message>
    <message>
        <source>Payout that comes from the royal</source>
        <translation>ペイアウトのうち RF の分</translation>
    </message>
    <message>
        <source>of %1 in all</source>
        <translation>全体では %1</translation>
    </message>
    <message>
        <source>One hand&apos;s standard deviation</source>
        <translation>1 ゲームの標準偏差</translation>
    </message>
    <message>
        <source>bets: a variance of %1</source>
        <translation>ベット（分散 %1）</translation>
    </message>
    <message>
        <source>Its family</source>
        <translation>同系統のゲーム</translation>
    </message>
    <message>
        <source>the same deck and lines, with other pays: click one to open it</source>
        <translation>デックと役が同じで、配当だけが違うゲームです。クリックで切り替え</translation>
    </message>
</context>
<context>
    <name>explorer::ui::OwnFactorsForm</name>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Fit it in studies</source>
        <translation>集合分析の説明変数にする</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>条件式</translation>
    </message>
    <message>
        <source>A rule, such as: over and not flush</source>
        <translation>条件式（例：over and not flush）</translation>
    </message>
    <message>
        <source>Terms joined by not, and, or, with parentheses: rank:A and flop-suits:2. The list below has every term.</source>
        <translation>rank:A and flop-suits:2 のように、条件を not、and、or とかっこでつなぎます。使える条件は下のリストにあります。</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自作</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>and</source>
        <translation>かつ</translation>
    </message>
    <message>
        <source>and not</source>
        <translation>かつ 否定</translation>
    </message>
    <message>
        <source>or</source>
        <translation>または</translation>
    </message>
    <message>
        <source>or not</source>
        <translation>または 否定</translation>
    </message>
    <message>
        <source>How the next term is joined</source>
        <translation>次の条件のつなぎ方</translation>
    </message>
    <message>
        <source>second of its suit</source>
        <translation>同じスートの 2 枚目</translation>
    </message>
    <message>
        <source>paired flop</source>
        <translation>ペアボード</translation>
    </message>
    <message>
        <source>connected flop</source>
        <translation>コネクトありのフロップ</translation>
    </message>
    <message>
        <source>monotone flop</source>
        <translation>モノトーン</translation>
    </message>
    <message>
        <source>two-tone flop</source>
        <translation>ツートーン</translation>
    </message>
    <message>
        <source>rainbow flop</source>
        <translation>レインボー</translation>
    </message>
    <message>
        <source>turn is %1</source>
        <translation>ターンが %1</translation>
    </message>
    <message>
        <source>%1-high flop</source>
        <translation>%1 ハイのフロップ</translation>
    </message>
    <message>
        <source>Add a term</source>
        <translation>条件を追加</translation>
    </message>
    <message>
        <source>A new factor</source>
        <translation>新しいファクター</translation>
    </message>
    <message>
        <source>Type a rule, or add its terms.</source>
        <translation>条件式を入力するか、条件を追加します。</translation>
    </message>
    <message>
        <source>It marks %1 of this flop&apos;s 49 turns.</source>
        <translation>49 枚のターンのうち %1 枚が該当します。</translation>
    </message>
    <message>
        <source>It marks %1</source>
        <translation>該当：%1</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Page</name>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF で保存…</translation>
    </message>
    <message>
        <source>Calculating: %1 s</source>
        <translation>計算中：%1 秒</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Out of date. %1: %2</source>
        <translation>未更新。%1：%2</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Out of date: these figures are of earlier inputs.</source>
        <translation>未更新：変更前の入力による値です。</translation>
    </message>
    <message>
        <source>Calculate</source>
        <translation>計算する</translation>
    </message>
    <message>
        <source>Out of date. %1</source>
        <translation>未更新。%1</translation>
    </message>
    <message>
        <source>Copy or save…</source>
        <translation>コピー・保存…</translation>
    </message>
</context>
<context>
    <name>explorer::ui::PayTable</name>
    <message>
        <source>Pay table</source>
        <translation>配当表</translation>
    </message>
    <message>
        <source>Pin this curve to compare</source>
        <translation>この曲線を比較用に固定</translation>
    </message>
    <message>
        <source>Keeps this game&apos;s curve on the chart while you change the game or its pays.</source>
        <translation>ゲームや配当を変えても、このゲームの曲線をグラフに残します。</translation>
    </message>
    <message>
        <source>Game files (*.json)</source>
        <translation>ゲームファイル (*.json)</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>ゲームを開く…</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>ゲームを保存…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>役</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>配当</translation>
    </message>
    <message>
        <source>Wheel&apos;s mean prize</source>
        <translation>ホイールの平均配当</translation>
    </message>
    <message>
        <source>The bonus wheel pays a full house or better. Lines marked × follow this mean.</source>
        <translation>フルハウス以上の配当はボーナスホイールで決まります。× の付いた役はこの平均に連動します。</translation>
    </message>
    <message>
        <source>Typing a pay here takes this line off the wheel.</source>
        <translation>ここに配当を入力すると、この役はホイールに連動しなくなります。</translation>
    </message>
    <message>
        <source>Change the lines or the deck…</source>
        <translation>役やデックを変える…</translation>
    </message>
    <message>
        <source>The pays are shown</source>
        <translation>配当の表示方法</translation>
    </message>
    <message>
        <source>For the whole bet of %1</source>
        <translation>%1 枚ベットの配当</translation>
    </message>
    <message>
        <source>For one coin</source>
        <translation>1 枚あたりの配当</translation>
    </message>
    <message>
        <source>Royal flush, for %1 coins</source>
        <translation>RF（%1 枚ベット）</translation>
    </message>
</context>
<context>
    <name>explorer::ui::PlayingCards</name>
    <message>
        <source>Cards to pick from</source>
        <translation>カードの選択</translation>
    </message>
</context>
<context>
    <name>explorer::ui::PokerPracticeView</name>
    <message>
        <source>Grade by perfect play</source>
        <translation>最善手で採点</translation>
    </message>
    <message>
        <source>Grade by my strategy value</source>
        <translation>想定RF値で採点</translation>
    </message>
    <message>
        <source>Grade by my card</source>
        <translation>自分の戦略表で採点</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>採点の基準</translation>
    </message>
    <message>
        <source>Your card is the one in the Strategy card view. Costs are against perfect play at this meter, whatever you are graded by.</source>
        <translation>戦略表は「戦略表」ビューのものです。どの基準で採点しても、損失は現在のプログレでの最善手との差です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::PokerSidebar</name>
    <message>
        <source>RF progressive</source>
        <translation>RF プログレ</translation>
    </message>
    <message>
        <source>Strategy value</source>
        <translation>想定RF値</translation>
    </message>
    <message>
        <source>Best payout</source>
        <translation>ペイアウト最大</translation>
    </message>
    <message>
        <source>Chase the royal</source>
        <translation>RF を狙う</translation>
    </message>
    <message>
        <source>What the machine really pays for a royal flush (RF), in coins.</source>
        <translation>ロイヤルフラッシュ（RF）の実際の配当枚数です。</translation>
    </message>
    <message>
        <source>Choose holds</source>
        <translation>ホールドの方針</translation>
    </message>
    <message>
        <source>What you pretend a royal pays when you choose holds. A higher value brings more royals at a lower payout.</source>
        <translation>ホールドを選ぶときに想定するロイヤルの配当です。高くするとロイヤルは増え、ペイアウトは下がります。</translation>
    </message>
    <message>
        <source>Pay table</source>
        <translation>配当表</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標から逆算</translation>
    </message>
    <message>
        <source>The strategy for a cost or a royal rate</source>
        <translation>許せる損失や RF の頻度から戦略を探す</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>この戦略にする</translation>
    </message>
    <message>
        <source>Cheapest way to one royal in</source>
        <translation>目標の RF 頻度（ゲーム数）</translation>
    </message>
    <message>
        <source>%1 lines, for a bet of %2</source>
        <translation>%1 役、%2 枚ベット</translation>
    </message>
    <message>
        <source>Waiting for the curve.</source>
        <translation>曲線の計算を待っています。</translation>
    </message>
    <message>
        <source>No strategy does that. The limit is one in %1.</source>
        <translation>それを満たす戦略はありません。限界は 1/%1 です。</translation>
    </message>
    <message>
        <source>Strategy value %1: one royal in %2, at a payout of %3 (%4 points below the best).</source>
        <translation>想定RF値 %1：ロイヤルは 1/%2、ペイアウトは %3（最善より %4 ポイント低下）です。</translation>
    </message>
    <message>
        <source>Points of payout to give up</source>
        <translation>許せる低下（ポイント）</translation>
    </message>
    <message>
        <source>Money and pace</source>
        <translation>お金とペース</translation>
    </message>
</context>
<context>
    <name>explorer::ui::PracticeView</name>
    <message>
        <source>What each choice is worth</source>
        <translation>各選択肢の価値</translation>
    </message>
    <message>
        <source>Next (Space)</source>
        <translation>次へ (Space)</translation>
    </message>
    <message>
        <source>Deal what matters</source>
        <translation>重要な問題を優先</translation>
    </message>
    <message>
        <source>Deal as the game does</source>
        <translation>実戦と同じ頻度</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>出題のしかた</translation>
    </message>
    <message>
        <source>What matters are hands that come often and cost much when missed, and those that you have missed, which come back at growing intervals.</source>
        <translation>よく出てミスの損失が大きいハンドを優先します。間違えたハンドは、間隔を広げながら再出題します。</translation>
    </message>
    <message>
        <source>you missed this before</source>
        <translation>以前に間違えた問題</translation>
    </message>
    <message>
        <source>%1 (A)</source>
        <translation>%1 (A)</translation>
    </message>
    <message>
        <source>What each choice is worth then appears here.</source>
        <translation>解答すると、ここに解説が表示されます。</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正解</translation>
    </message>
    <message>
        <source>✗ Wrong: %1</source>
        <translation>✗ 不正解：%1</translation>
    </message>
</context>
<context>
    <name>explorer::ui::RangeEditor</name>
    <message>
        <source>Ranges in the file</source>
        <translation>ファイル内のレンジ</translation>
    </message>
    <message>
        <source>Click or drag over the grid to give hands this weight. Starting on a hand that has it erases.</source>
        <translation>表をクリックまたはドラッグすると、ハンドにこの重みを付けます。すでにこの重みのハンドから始めると消去します。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Weight %</source>
        <translation>重み %</translation>
    </message>
    <message>
        <source>Ranges (*.txt *.ini *.hr *.rng);;All files (*)</source>
        <translation>レンジ (*.txt *.ini *.hr *.rng);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 (cannot be read)</source>
        <translation>%1（読み取れません）</translation>
    </message>
    <message>
        <source>It also takes ranges from PioSOLVER, GTO Wizard, GTO+, Equilab and MonkerSolver.</source>
        <translation>PioSOLVER、GTO Wizard、GTO+、Equilab、MonkerSolver のレンジも貼り付けられます。</translation>
    </message>
    <message>
        <source>Paint %</source>
        <translation>塗る %</translation>
    </message>
    <message>
        <source>%1&apos;s range (acts first)</source>
        <translation>%1 のレンジ（先手）</translation>
    </message>
    <message>
        <source>%1&apos;s range</source>
        <translation>%1 のレンジ</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>ライブラリ…</translation>
    </message>
    <message>
        <source>An example range: not solved preflop play</source>
        <translation>サンプル（解析結果ではありません）</translation>
    </message>
</context>
<context>
    <name>explorer::ui::RangesView</name>
    <message>
        <source>Each combo counts by its weight.</source>
        <translation>各コンボを重みに応じて数えます。</translation>
    </message>
    <message>
        <source>%1&apos;s combos</source>
        <translation>%1 のコンボ数</translation>
    </message>
    <message>
        <source>mean of the turns of %1</source>
        <translation>%1 の全ターンの平均</translation>
    </message>
    <message>
        <source>No hands</source>
        <translation>ハンドなし</translation>
    </message>
    <message>
        <source>%1 of all hands; %2 on this board</source>
        <translation>全ハンドの %1、このボードでは %2</translation>
    </message>
    <message>
        <source>%1&apos;s equity vs range</source>
        <translation>%1 の EQ 対レンジ</translation>
    </message>
</context>
<context>
    <name>explorer::ui::ReplyButtons</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>explorer::ui::ReportBox</name>
    <message>
        <source>Add to study</source>
        <translation>集合分析に追加</translation>
    </message>
    <message>
        <source>Reports (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>レポート (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Paste a report</source>
        <translation>レポートを貼り付け</translation>
    </message>
    <message>
        <source>A GTO+ turn report, or a PioSOLVER or desktop-postflop CSV.</source>
        <translation>GTO+ のターンレポート、または PioSOLVER・desktop-postflop の CSV。</translation>
    </message>
    <message>
        <source>Or another solver&apos;s report</source>
        <translation>または他のソルバーのレポート</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>確認…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Not this flop</source>
        <translation>このフロップはなし</translation>
    </message>
    <message>
        <source>In the report</source>
        <translation>レポート内</translation>
    </message>
    <message>
        <source>Figures from</source>
        <translation>表示する値</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Our solver</source>
        <translation>内蔵ソルバー</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Its equity and EV are taken as IP&apos;s.</source>
        <translation>エクイティと EV は IP の値として読んでいます。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::ReportColumns</name>
    <message>
        <source>The report&apos;s first rows</source>
        <translation>レポートの先頭部分</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>Turn card</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Click to change how this column is read.</source>
        <translation>クリックすると、この列の読み取り方を変更できます。</translation>
    </message>
    <message>
        <source>Set the bet sizes…</source>
        <translation>ベットサイズを指定…</translation>
    </message>
    <message>
        <source>Bet sizes (% pot)</source>
        <translation>ベットサイズ（ポット比 %）</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1 列目</translation>
    </message>
    <message>
        <source>Use these sizes</source>
        <translation>このサイズを使う</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>explorer::ui::ReportDialog</name>
    <message>
        <source>How the report is read</source>
        <translation>レポートの読み取り方</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>A GTO+ turn report, or a PioSOLVER or desktop-postflop CSV. Click a column&apos;s header to correct how it is read.</source>
        <translation>GTO+ のターンレポート、または PioSOLVER・desktop-postflop の CSV です。列の見出しをクリックすると、読み取り方を直せます。</translation>
    </message>
    <message>
        <source>Turn pot</source>
        <translation>ターンのポット</translation>
    </message>
    <message>
        <source>In the report&apos;s chips.</source>
        <translation>レポートと同じチップ単位で入力します。</translation>
    </message>
    <message>
        <source>Bet sizes (% pot)</source>
        <translation>ベットサイズ（ポット比 %）</translation>
    </message>
    <message>
        <source>In the order of the columns, such as 150,120,100,70,35.</source>
        <translation>150,120,100,70,35 のように、列の順に入力します。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Whose equity and EV to read from a PioSOLVER report.</source>
        <translation>PioSOLVER のレポートから、どちらのエクイティと EV を読むかを選びます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Read as %1. Flops: %2. Pot: %3. Bets, in percent of it: %4.</source>
        <translation>%1 形式として読み込みました。フロップ数：%2、ポット：%3、ベット（ポット比 %）：%4</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>explorer::ui::SearchChoice</name>
    <message>
        <source>Nothing has that name.</source>
        <translation>該当するものがありません。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Sections</name>
    <message>
        <source>Hard</source>
        <translation>ハード</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
</context>
<context>
    <name>explorer::ui::SituationBox</name>
    <message>
        <source>Situation</source>
        <translation>シチュエーション</translation>
    </message>
    <message>
        <source>It sets the ranges, the pot, the sizes and the rake.</source>
        <translation>レンジ、ポット、ベットサイズ、レーキをまとめて設定します。</translation>
    </message>
    <message>
        <source>Save or open…</source>
        <translation>保存・管理…</translation>
    </message>
    <message>
        <source>On the flop</source>
        <translation>フロップのアクション</translation>
    </message>
    <message>
        <source>A forced line is played with every hand, and whoever faces its bet folds or calls. A free flop is solved like any street, and takes longer.</source>
        <translation>固定ラインでは全ハンドが同じアクションを取り、ベットされた側はフォールドかコールを選びます。フル解析ではフロップも他のストリートと同じように解くため、時間がかかります。</translation>
    </message>
    <message>
        <source>The forced line</source>
        <translation>固定ライン</translation>
    </message>
    <message>
        <source>x checks, b33 bets 33% of the pot, r2.5 raises to 2.5 times the bet, and a is all-in.</source>
        <translation>x はチェック、b33 はポットの 33% のベット、r2.5 は 2.5 倍のレイズ、a はオールインです。</translation>
    </message>
    <message>
        <source>Turn cards after</source>
        <translation>ターンを調べるライン</translation>
    </message>
    <message>
        <source>The turns are measured with the hands that really take this line.</source>
        <translation>実際にこのラインを通るハンドで、各ターンの数値を求めます。</translation>
    </message>
    <message>
        <source>Figures for</source>
        <translation>数値を見るプレイヤー</translation>
    </message>
    <message>
        <source>Whose equity, EV and bets the turn cards show. The bets of the player who acts last are those after a check.</source>
        <translation>ターンカードに、どちらのエクイティ、EV、ベットを表示するかを選びます。後手のベットは、先手がチェックした後のものです。</translation>
    </message>
    <message>
        <source>No line reaches a turn</source>
        <translation>ターンに進むラインがありません</translation>
    </message>
    <message>
        <source>BB three-bets BTN</source>
        <translation>BB vs BTN（3 ベットポット）</translation>
    </message>
    <message>
        <source>BTN opens, BB calls</source>
        <translation>BTN オープン、BB コール</translation>
    </message>
    <message>
        <source>SB opens, BB calls</source>
        <translation>SB オープン、BB コール</translation>
    </message>
    <message>
        <source>Solved freely</source>
        <translation>フロップからフル解析</translation>
    </message>
    <message>
        <source>Another forced line</source>
        <translation>その他の固定ライン</translation>
    </message>
    <message>
        <source>%1 (acts first)</source>
        <translation>%1（先手）</translation>
    </message>
    <message>
        <source>%1 (acts last)</source>
        <translation>%1（後手）</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>変更あり：%1</translation>
    </message>
    <message>
        <source>Your own, not saved</source>
        <translation>カスタム（未保存）</translation>
    </message>
    <message>
        <source>Open a PioSOLVER tree…</source>
        <translation>PioSOLVER のツリーを開く…</translation>
    </message>
    <message>
        <source>Tree configurations (*.txt);;All files (*)</source>
        <translation>ツリー設定 (*.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Its cost…</source>
        <translation>EV ロス…</translation>
    </message>
    <message>
        <source>The EV that is lost by making this move with the whole range.</source>
        <translation>全レンジでこのアクションを取ることで失う EV です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::SizesForm</name>
    <message>
        <source>25 or 35</source>
        <translation>25 または 35</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>In percent of the pot, apart by commas. A bet of the stack or more is all-in.</source>
        <translation>ポット比（%）をカンマで区切って入力します。スタック以上のベットはオールインになります。</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>ポット</translation>
    </message>
    <message>
        <source>Before any bet on the board&apos;s last street.</source>
        <translation>解析を始めるストリートの、ベット前のポットです。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>What each player has then.</source>
        <translation>その時点での各プレイヤーのスタックです。</translation>
    </message>
    <message>
        <source>Flop bet (%)</source>
        <translation>フロップベット %</translation>
    </message>
    <message>
        <source>Unless you set it, the bet is 25% of the pot on a flop of one suit or one that allows a straight, and else 35%.</source>
        <translation>指定がなければ、モノトーンかストレートが完成しうるフロップではポットの 25%、それ以外では 35% をベットします。</translation>
    </message>
    <message>
        <source>%1 flop bets</source>
        <translation>%1 フロップベット</translation>
    </message>
    <message>
        <source>%1 turn bets</source>
        <translation>%1 ターンベット</translation>
    </message>
    <message>
        <source>%1 river bets</source>
        <translation>%1 リバーベット</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>レイズ</translation>
    </message>
    <message>
        <source>none, or a list of allin and multiples of the bet, such as 2.5x.</source>
        <translation>none と入力するか、allin や 2.5x のようなベットの倍率を並べます。</translation>
    </message>
    <message>
        <source>Rake (%)</source>
        <translation>レーキ（%）</translation>
    </message>
    <message>
        <source>Of every pot, less any bet that is not called.</source>
        <translation>すべてのポットから引きます。コールされなかったベットは対象外です。</translation>
    </message>
    <message>
        <source>Rake cap</source>
        <translation>レーキキャップ</translation>
    </message>
    <message>
        <source>The most that is raked from one pot, in chips.</source>
        <translation>1 つのポットから引くレーキの上限（チップ）です。</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>精度（%）</translation>
    </message>
    <message>
        <source>The exploitability to reach: what a perfect opponent could gain, in percent of the pot.</source>
        <translation>目標とする搾取可能性です。完璧な相手が得られる利益を、ポット比（%）で表します。</translation>
    </message>
    <message>
        <source>Memory limit (MB)</source>
        <translation>メモリ上限（MB）</translation>
    </message>
    <message>
        <source>A tree that needs more is refused.</source>
        <translation>これを超えるツリーは解析しません。</translation>
    </message>
    <message>
        <source>This tree takes %1.</source>
        <translation>このツリーの解析には %1かかります。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::SolveStatus</name>
    <message>
        <source>Solve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>停止：%1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>解析済み：%1</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>Solving: %1</source>
        <translation>解析中：%1</translation>
    </message>
    <message>
        <source>Sharpening: %1</source>
        <translation>精度を向上中：%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Our solver: %1</source>
        <translation>内蔵ソルバー：%1</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Saved as %1, in the suits that it was solved in: %2.</source>
        <translation>解析したときのスート（%2）で %1 に保存しました。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>This spot is not solved.</source>
        <translation>このスポットは未解析です。</translation>
    </message>
    <message>
        <source>This tree is large: it takes %1.</source>
        <translation>大きなツリーです（%1）。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Stage</name>
    <message>
        <source>The question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>yours, right</source>
        <translation>選択・正解</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>1 時間あたり %1</translation>
    </message>
    <message>
        <source>perfect play</source>
        <translation>最善手</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StandingPanels</name>
    <message>
        <source>Against perfect play. Each answer counts by how often the game deals its hand, however you were dealt it, and hands that come back for review are left out.</source>
        <translation>最善手との差です。出題のしかたにかかわらず、各解答を実戦での出現頻度で重み付けします。再出題された問題は含めません。</translation>
    </message>
    <message>
        <source>By what you chose to be graded by.</source>
        <translation>選んだ採点の基準での正解数です。</translation>
    </message>
    <message>
        <source>Costliest leaks</source>
        <translation>損失の大きいリーク</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の推移</translation>
    </message>
    <message>
        <source>Your progress is drawn here from your sixth answer.</source>
        <translation>6 問解答すると、ここに推移が表示されます。</translation>
    </message>
    <message>
        <source>Leaks in your last %1 answers</source>
        <translation>直近 %1 問のリーク</translation>
    </message>
    <message>
        <source>Leaks in all your answers</source>
        <translation>全解答のリーク</translation>
    </message>
    <message>
        <source>The figures above are of the same answers.</source>
        <translation>上の数値も、同じ範囲の解答から求めます。</translation>
    </message>
    <message>
        <source>Answers that count</source>
        <translation>集計する範囲</translation>
    </message>
    <message>
        <source>No answers yet</source>
        <translation>まだ解答がありません</translation>
    </message>
    <message>
        <source>Answer the question below</source>
        <translation>下の問題に答えてください</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>未集計</translation>
    </message>
    <message>
        <source>Your right answers</source>
        <translation>あなたの正解数</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>%1 to %2, with 95% confidence</source>
        <translation>95% 信頼区間：%1～%2</translation>
    </message>
    <message>
        <source>%1 to %2, %3</source>
        <translation>%1～%2（%3）</translation>
    </message>
    <message>
        <source>Mend the marked field</source>
        <translation>赤い欄を直してください</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 問中 %1 問</translation>
    </message>
    <message>
        <source>%1; reviews among them: %2</source>
        <translation>%1（うち再出題 %2 問）</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1 回</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 回</translation>
    </message>
    <message>
        <source>the strategy itself gives this up</source>
        <translation>戦略そのものによる損失</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most are named here.</source>
        <translation>損失の大きいミスを 3 つ、ここに表示します。</translation>
    </message>
    <message>
        <source>None found so far.</source>
        <translation>今のところ見つかっていません。</translation>
    </message>
    <message>
        <source>by your number of answers, over %1 at a time</source>
        <translation>横軸は解答数、直近 %1 問の平均</translation>
    </message>
    <message>
        <source>Too early to tell: %1 more new questions to go</source>
        <translation>参考値です（新しい問題があと %1 問必要）</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StatusLine</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StrategyCardView</name>
    <message>
        <source>Strategy card</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>Boxed: flipped by the last change.</source>
        <translation>枠は直前の変更で入れ替わったマス。</translation>
    </message>
    <message>
        <source>What your cells lose against basic strategy: exact, off the top of the shoe, with flat bets and no indices.</source>
        <translation>変更したマスが基本戦略と比べて失うエッジです。シューの先頭、フラットベット、インデックスなしでの厳密値です。</translation>
    </message>
    <message>
        <source>Your indices</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Back to basic</source>
        <translation>基本戦略に戻す</translation>
    </message>
    <message>
        <source>Save strategy…</source>
        <translation>戦略を保存…</translation>
    </message>
    <message>
        <source>Strategy files (*.json)</source>
        <translation>戦略ファイル (*.json)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>The strategy was opened, but may not play as it was meant to.</source>
        <translation>戦略を開きましたが、意図どおりにプレイされないおそれがあります。</translation>
    </message>
    <message>
        <source>Your card costs</source>
        <translation>自分の表の損失</translation>
    </message>
    <message>
        <source>Its edge is %1%</source>
        <translation>エッジは %1%</translation>
    </message>
    <message>
        <source>Choose a casino&apos;s table, and the card gets its indices and your ramp.</source>
        <translation>カジノの卓を選ぶと、インデックスとベットランプも表に載ります。</translation>
    </message>
    <message>
        <source>This card is for the cards that are left. Reshuffle for one with indices.</source>
        <translation>これは残りのカードに対する表です。シャッフルし直すとインデックスが載ります。</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>None. Choose how many to learn under Counting.</source>
        <translation>ありません。「カウンティング」で覚える数を選べます。</translation>
    </message>
    <message>
        <source>Your card gains</source>
        <translation>自分の表の上積み</translation>
    </message>
    <message>
        <source>Your file&apos;s indices</source>
        <translation>ファイルの指定</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StrategyDetails</name>
    <message>
        <source>By kind of hand</source>
        <translation>役ごとの内訳</translation>
    </message>
    <message>
        <source>Equity and EV by hand</source>
        <translation>ハンド別のエクイティと EV</translation>
    </message>
    <message>
        <source>EV of each move</source>
        <translation>アクション別の EV</translation>
    </message>
    <message>
        <source>Cost of each mistake</source>
        <translation>アクション別の EV ロス</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>%1&apos;s, in chips</source>
        <translation>%1、単位はチップ</translation>
    </message>
    <message>
        <source>%1 never has %2 here.</source>
        <translation>ここでは %1 のレンジに %2 はありません。</translation>
    </message>
    <message>
        <source>With %1, %2 costs the most: %3.</source>
        <translation>%1 で EV ロスが最大なのは%2（%3）です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StrategyLine</name>
    <message>
        <source>The line: pick a move to go to it, or a card to change it</source>
        <translation>ライン：アクションを選ぶとそこへ移動し、カードを選ぶと変更できます</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Pot %1, stacks %2</source>
        <translation>ポット %1、スタック %2</translation>
    </message>
    <message>
        <source>Pot %1, stacks %2 and %3</source>
        <translation>ポット %1、スタック %2／%3</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1 to act</source>
        <translation>%1 のアクション</translation>
    </message>
    <message>
        <source>Pick the turn card</source>
        <translation>ターンを選んでください</translation>
    </message>
    <message>
        <source>Pick the river card</source>
        <translation>リバーを選んでください</translation>
    </message>
    <message>
        <source>No hand gets here</source>
        <translation>ここに到達するハンドはありません</translation>
    </message>
    <message>
        <source>%1 has only one move here: %2</source>
        <translation>ここでの %1 のアクションは%2 だけです</translation>
    </message>
    <message>
        <source>%1 to act. Most often: %2, %3 of the time</source>
        <translation>%1 のアクション。最も多いのは%2（%3）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The hand is over: %1 takes the pot</source>
        <translation>ハンド終了：%1 がポットを獲得</translation>
    </message>
    <message>
        <source>The hand is over: it goes to a showdown</source>
        <translation>ハンド終了：ショーダウン</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StrategyView</name>
    <message>
        <source>Strategy by hand</source>
        <translation>ハンド別の戦略</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>表示する数値</translation>
    </message>
    <message>
        <source>Strategy and %1</source>
        <translation>戦略と %1</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>click one to follow it</source>
        <translation>クリックで先へ進みます</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>ポット</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>チップ</translation>
    </message>
    <message>
        <source>How each hand plays appears here as soon as the solve has it.</source>
        <translation>計算が進むと、各ハンドの戦略がここに表示されます。</translation>
    </message>
    <message>
        <source>What the player to act wins from this point on, over the whole range.</source>
        <translation>アクションするプレイヤーがここから得るチップの、レンジ全体での平均です。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>ロック前</translation>
    </message>
    <message>
        <source>After the locks</source>
        <translation>ロック後</translation>
    </message>
    <message>
        <source>Lock…</source>
        <translation>ロック…</translation>
    </message>
    <message>
        <source>Cards to deal</source>
        <translation>配るカード</translation>
    </message>
    <message>
        <source>Back to the last move</source>
        <translation>直前のアクションに戻る</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック中</translation>
    </message>
    <message>
        <source>before the locks</source>
        <translation>ロック前</translation>
    </message>
    <message>
        <source>The strategy needs a solve of this spot</source>
        <translation>戦略を見るには、このスポットの解析が必要です</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>%1かかります。</translation>
    </message>
    <message>
        <source>A lock does not fit this tree</source>
        <translation>このツリーに合わないロックがあります</translation>
    </message>
    <message>
        <source>Remove the locks that do not fit</source>
        <translation>合わないロックを削除</translation>
    </message>
    <message>
        <source>%1&apos;s EV from here</source>
        <translation>ここからの %1 の EV</translation>
    </message>
    <message>
        <source>%1 after the locks</source>
        <translation>ロック後は %1</translation>
    </message>
    <message>
        <source>%1 before the locks</source>
        <translation>ロック前は %1</translation>
    </message>
    <message>
        <source>click a hand for the EV of each move</source>
        <translation>ハンドをクリックするとアクション別の EV を表示</translation>
    </message>
    <message>
        <source>%1 to act</source>
        <translation>%1 のアクション</translation>
    </message>
    <message>
        <source>Opening the solve…</source>
        <translation>解析結果を開いています…</translation>
    </message>
    <message>
        <source>seldom reached, so only roughly solved</source>
        <translation>到達がまれなため、精度は低めです</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StudiesView</name>
    <message>
        <source>Add them anyway</source>
        <translation>それでも追加</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>Bet mix by factor</source>
        <translation>ファクター別のベット構成</translation>
    </message>
    <message>
        <source>Worst fits</source>
        <translation>当てはまりの悪いカード</translation>
    </message>
    <message>
        <source>%1 of %2 flops</source>
        <translation>%1 / %2 フロップ</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>新しい集合分析…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Studies (*.study)</source>
        <translation>集合分析 (*.study)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>わかったこと</translation>
    </message>
    <message>
        <source>Rule of thumb</source>
        <translation>ベットの目安</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>The study&apos;s flops</source>
        <translation>フロップ一覧</translation>
    </message>
    <message>
        <source>Rules for the flop bet</source>
        <translation>フロップベットのルール比較</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>As one &amp;HTML page…</source>
        <translation>HTML ページ(&amp;H)…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>As &amp;PDF…</source>
        <translation>PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF ファイル (*.pdf)</translation>
    </message>
    <message>
        <source>Its &amp;rows, as CSV…</source>
        <translation>全行を CSV で(&amp;R)…</translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation>%1 / %2 ゲーム</translation>
    </message>
    <message>
        <source>%1 of %2 solved finer</source>
        <translation>再解析 %1 / %2</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>Replace the study&apos;s</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Costs on this board</source>
        <translation>このボードの EV ロス</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>書き出し中…</translation>
    </message>
</context>
<context>
    <name>explorer::ui::StudyPart</name>
    <message>
        <source>Computing the first flop…</source>
        <translation>最初のフロップを計算中…</translation>
    </message>
    <message>
        <source>Reading the study…</source>
        <translation>集合分析を読み込み中…</translation>
    </message>
    <message>
        <source>The study has no finished flops</source>
        <translation>計算済みのフロップがありません</translation>
    </message>
    <message>
        <source>Start or open a study.</source>
        <translation>集合分析を始めるか、開いてください。</translation>
    </message>
    <message>
        <source>There are no flops to fit</source>
        <translation>対象のフロップがありません</translation>
    </message>
    <message>
        <source>Widen the study&apos;s filters on the left, or start another study.</source>
        <translation>左の「集合分析の条件」を緩めるか、別の集合分析を始めてください。</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>新しい集合分析…</translation>
    </message>
    <message>
        <source>What moves: %1</source>
        <translation>%1への影響</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
</context>
<context>
    <name>explorer::ui::TablesView</name>
    <message>
        <source>How the dealer ends</source>
        <translation>ディーラーの最終形</translation>
    </message>
    <message>
        <source>Each hand&apos;s EV</source>
        <translation>ハンド別の EV</translation>
    </message>
    <message>
        <source>How the edge adds up</source>
        <translation>エッジの内訳</translation>
    </message>
    <message>
        <source>Table to show</source>
        <translation>表示する表</translation>
    </message>
    <message>
        <source>you lose</source>
        <translation>不利</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>有利</translation>
    </message>
    <message>
        <source>Over all upcards</source>
        <translation>全アップカード</translation>
    </message>
    <message>
        <source>The dealer busts most from %1 (%2), and least from %3 (%4)</source>
        <translation>ディーラーのバースト率は %1 で最も高く（%2）、%3 で最も低い（%4）</translation>
    </message>
    <message>
        <source>from each upcard, before any peek</source>
        <translation>アップカード別、ピーク前</translation>
    </message>
    <message>
        <source>Your hands are worth most against %1 (%2%), and least against %3 (%4%)</source>
        <translation>自分に最も有利なアップカードは %1（%2%）、最も不利なのは %3（%4%）</translation>
    </message>
    <message>
        <source>in bets, with best play, once the dealer has no blackjack</source>
        <translation>単位はベット。最善のプレイで、ディーラーが BJ でない場合</translation>
    </message>
    <message>
        <source>in bets, with best play</source>
        <translation>単位はベット。最善のプレイの場合</translation>
    </message>
    <message>
        <source>Your edge is %1%. %2 adds most (%3), and %4 least (%5)</source>
        <translation>自分のエッジは %1%。寄与が最大なのは%2（%3）、最小なのは%4（%5）</translation>
    </message>
    <message>
        <source>each first deal&apos;s chance times its EV, in % of a bet</source>
        <translation>最初の配られ方の確率 × EV（ベットに対する %）</translation>
    </message>
    <message>
        <source>in bets, with best play: early surrender before the peek, and all else after it</source>
        <translation>単位はベット。アーリーサレンダーはピーク前、ほかはピーク後の値</translation>
    </message>
</context>
<context>
    <name>explorer::ui::Tabs</name>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Video poker</source>
        <translation>ビデオポーカー</translation>
    </message>
    <message>
        <source>Turn cards</source>
        <translation>ターンカード</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>explorer::ui::ThumbView</name>
    <message>
        <source>Rule of thumb</source>
        <translation>ベットの目安</translation>
    </message>
    <message>
        <source>read it from the top</source>
        <translation>上から順に当てはめます</translation>
    </message>
    <message>
        <source>%1&apos;s move</source>
        <translation>%1 のアクション</translation>
    </message>
    <message>
        <source>A rule of thumb needs one player&apos;s bets</source>
        <translation>ベットの目安には、どちらか一方のベットのデータが必要です</translation>
    </message>
    <message>
        <source>This study has no bets. Start a solved study, or add reports.</source>
        <translation>この集合分析にはベットがありません。解析ありの集合分析を始めるか、レポートを追加してください。</translation>
    </message>
    <message>
        <source>This study pools OOP&apos;s bets with IP&apos;s.</source>
        <translation>この集合分析には OOP と IP のベットが混在しています。</translation>
    </message>
    <message>
        <source>On flops that it was not fitted on, it explains %1 of how the bets vary.</source>
        <translation>目安の作成に使っていないフロップで、ベットのばらつきの %1 を説明します。</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 でない</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>every turn</source>
        <translation>すべてのターン</translation>
    </message>
    <message>
        <source>any other turn</source>
        <translation>その他のターン</translation>
    </message>
    <message>
        <source>%1 bets %2 of the time, whatever the turn</source>
        <translation>%1 のベット頻度は、どのターンでも %2 です</translation>
    </message>
    <message>
        <source>%1 bets most often on “%2” (%3), and least on “%4” (%5)</source>
        <translation>%1 のベット頻度は「%2」で最大（%3）、「%4」で最小（%5）</translation>
    </message>
    <message>
        <source>The first that fits</source>
        <translation>最初に当てはまる行</translation>
    </message>
    <message>
        <source>Share of turns
%</source>
        <translation>ターンの割合
%</translation>
    </message>
    <message>
        <source>Bet
% of the time</source>
        <translation>ベット頻度
%</translation>
    </message>
    <message>
        <source>Usual size
% pot</source>
        <translation>主なサイズ
ポット比 %</translation>
    </message>
    <message>
        <source>The size that is bet most often.</source>
        <translation>最も多く使われるサイズです。</translation>
    </message>
    <message>
        <source>Mean size
% pot</source>
        <translation>平均サイズ
ポット比 %</translation>
    </message>
    <message>
        <source>Over the bets that are made, with no checks.</source>
        <translation>チェックを除いた、ベットだけの平均です。</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>ベット構成</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>It is untested. That takes ten flops whose turns are not all bet alike.</source>
        <translation>未検証です。検証には、ターンでベットに違いのあるフロップが 10 個必要です。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> かつ </translation>
    </message>
    <message>
        <source>On flops that it was not fitted on, its frequency is off by %1 points on average, and with no rule by %2. Its usual size is the turn&apos;s own most frequent on %3 of the turns that are bet, and with no rule on %4.</source>
        <translation>目安の作成に使っていないフロップでは、ベット頻度の誤差は平均 %1 ポイント（目安なしでは %2）です。ベットされるターンの %3（目安なしでは %4）で、主なサイズがそのターンの最頻サイズと一致します。</translation>
    </message>
    <message>
        <source>It is little better than betting every turn alike.</source>
        <translation>どのターンでも同じように打つ場合と、大差ありません。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::TurnPage</name>
    <message>
        <source>Factors</source>
        <translation>ファクター</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>レンジ</translation>
    </message>
    <message>
        <source>Turn cards</source>
        <translation>ターンカード</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>集合分析</translation>
    </message>
    <message>
        <source>The tree is open. This is what differs from the file:</source>
        <translation>ツリーを読み込みました。次の点はファイルと異なります。</translation>
    </message>
    <message>
        <source>Solves (*.solve);;All files (*)</source>
        <translation>解析結果 (*.solve);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Solves (*.solve)</source>
        <translation>解析結果 (*.solve)</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
</context>
<context>
    <name>explorer::ui::TurnPracticeView</name>
    <message>
        <source>A chip</source>
        <translation>1 チップの金額</translation>
    </message>
    <message>
        <source>What one chip is worth, in your money.</source>
        <translation>1 チップが実際にいくらにあたるかを入力します。</translation>
    </message>
    <message>
        <source>Times an hour</source>
        <translation>回数/時</translation>
    </message>
    <message>
        <source>How often you play a spot like this one.</source>
        <translation>同様のスポットを 1 時間に何回プレイするかを入力します。</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Turn cards</source>
        <translation>ターンカード</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>練習の種類</translation>
    </message>
    <message>
        <source>Play a hand at a decision of the solve, or judge what a turn card changes.</source>
        <translation>解析したスポットでハンドをプレイするか、ターンカードの影響を判断します。</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>出題する場面</translation>
    </message>
    <message>
        <source>Each hand is dealt to a decision as often as it gets there.</source>
        <translation>各ハンドは、その場面に到達する頻度に応じて配られます。</translation>
    </message>
    <message>
        <source>Both players&apos; decisions</source>
        <translation>両プレイヤーの場面</translation>
    </message>
    <message>
        <source>The decision in Strategy</source>
        <translation>「戦略」で表示中の場面</translation>
    </message>
    <message>
        <source>%1&apos;s decisions</source>
        <translation>%1 の場面</translation>
    </message>
    <message>
        <source>This board has its turn already</source>
        <translation>このボードはターンが決まっています</translation>
    </message>
    <message>
        <source>This drill deals the turn, so it needs only the flop.</source>
        <translation>この練習ではターンを配るので、ボードはフロップだけにしてください。</translation>
    </message>
    <message>
        <source>Leave only the flop</source>
        <translation>フロップだけにする</translation>
    </message>
    <message>
        <source>Practice needs a solve of this spot</source>
        <translation>練習するには、このスポットの解析が必要です</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>%1かかります。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>There is no decision to practise</source>
        <translation>練習できる場面がありません</translation>
    </message>
    <message>
        <source>Show the strategy</source>
        <translation>戦略を表示</translation>
    </message>
    <message>
        <source>Questions come when the solve is done. Stop it to practise with it as it is.</source>
        <translation>解析が終わると出題を始めます。途中で止めれば、その時点の結果で練習できます。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::TurnSidebar</name>
    <message>
        <source>Ranges</source>
        <translation>レンジ</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>ファクター</translation>
    </message>
    <message>
        <source>Study filters and terms</source>
        <translation>集合分析の条件</translation>
    </message>
    <message>
        <source>A-2-3-4-5 is a run (the wheel)</source>
        <translation>A-2-3-4-5（ホイール）を連続とみなす</translation>
    </message>
    <message>
        <source>Turn this off to match spreadsheets that keep the ace high.</source>
        <translation>A をハイとしてのみ扱う表計算シートに合わせるには、オフにします。</translation>
    </message>
    <message>
        <source>A rag is in one of these positions</source>
        <translation>Rag の条件：次のいずれかの位置にあり</translation>
    </message>
    <message>
        <source>and has none of these flags</source>
        <translation>次のどれにも当てはまらない</translation>
    </message>
    <message>
        <source>Paired or not</source>
        <translation>ペア不問</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>ペアあり</translation>
    </message>
    <message>
        <source>Unpaired</source>
        <translation>ペアなし</translation>
    </message>
    <message>
        <source>Any suits</source>
        <translation>スート不問</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>モノトーン</translation>
    </message>
    <message>
        <source>Two-tone</source>
        <translation>ツートーン</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>レインボー</translation>
    </message>
    <message>
        <source>Connected or not</source>
        <translation>コネクト不問</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>コネクトあり</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>コネクトなし</translation>
    </message>
    <message>
        <source>A flop is connected if two hole cards can already make a straight.</source>
        <translation>ホールカード 2 枚ですでにストレートが完成しうるフロップを、コネクトありとします。</translation>
    </message>
    <message>
        <source>%1-high</source>
        <translation>%1 ハイ</translation>
    </message>
    <message>
        <source>Any high card</source>
        <translation>ハイカード不問</translation>
    </message>
    <message>
        <source>A position&apos;s effect is against the unticked ones and undercards.</source>
        <translation>位置の効果の基準は、アンダーおよび選択していない位置です。</translation>
    </message>
    <message>
        <source>With your own rule for a rag or the wheel</source>
        <translation>Rag またはホイールの条件を変更済み</translation>
    </message>
    <message>
        <source>The board&apos;s cards</source>
        <translation>ボードのカード</translation>
    </message>
    <message>
        <source>Remove a card</source>
        <translation>1 枚戻す</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>ノードロック</translation>
    </message>
    <message>
        <source>Pot, bet sizes and rake</source>
        <translation>ポット、ベットサイズ、レーキ</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Type or paste a flop, such as AsQdJh, or click a card to change it. With a turn or a river, the solve starts on that street.</source>
        <translation>AsQdJh のようにフロップを入力するか貼り付けます。カードをクリックしても変更できます。ターンやリバーを加えると、そのストリートから解析します。</translation>
    </message>
    <message>
        <source>Edit the ranges</source>
        <translation>レンジを編集</translation>
    </message>
    <message>
        <source>Its name in every figure, such as BB or BTN.</source>
        <translation>BB や BTN など、数値に添えて表示する名前です。</translation>
    </message>
    <message>
        <source>Seat that acts first</source>
        <translation>先手のポジション</translation>
    </message>
    <message>
        <source>Seat that acts last</source>
        <translation>後手のポジション</translation>
    </message>
    <message>
        <source>Examples: not solved preflop play</source>
        <translation>サンプル（解析結果ではありません）</translation>
    </message>
    <message>
        <source>%1 has %2 combos, and %3 %4</source>
        <translation>%1 は %2 コンボ、%3 は %4 コンボ</translation>
    </message>
    <message>
        <source>Pot %1, stacks %2, %3</source>
        <translation>ポット %1、スタック %2、%3</translation>
    </message>
    <message>
        <source>The solve starts at this card. Set the pot, the stack and the ranges to what they are here.</source>
        <translation>最後のカードから解析します。ポット、スタック、レンジはその時点の値にしてください。</translation>
    </message>
    <message>
        <source>Only flops that fit a rule</source>
        <translation>条件式でフロップを絞り込む</translation>
    </message>
    <message>
        <source>With your own: %1</source>
        <translation>自作：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The standard twelve, or your own</source>
        <translation>標準の 12 種類。自作もできます</translation>
    </message>
</context>
<context>
    <name>explorer::ui::TurnStage</name>
    <message>
        <source>The flop</source>
        <translation>フロップ</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>then</source>
        <translation>→</translation>
    </message>
    <message>
        <source>it helps</source>
        <translation>有利になる</translation>
    </message>
    <message>
        <source>it hurts</source>
        <translation>不利になる</translation>
    </message>
    <message>
        <source>the bet grows</source>
        <translation>ベットが増える</translation>
    </message>
    <message>
        <source>the bet shrinks</source>
        <translation>ベットが減る</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>・</translation>
    </message>
    <message>
        <source>What does this turn do for %1?</source>
        <translation>このターンで %1 はどうなりますか？</translation>
    </message>
    <message>
        <source>Judge it against this flop&apos;s other turns. Press an answer&apos;s number, or click it.</source>
        <translation>同じフロップのほかのターンと比べて、数字のキーかクリックで答えてください。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>either</source>
        <translation>どちらでも可</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Its factors, on this flop: %1.</source>
        <translation>このフロップでのファクター別の平均：%1</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>このターン</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>あなたの解答</translation>
    </message>
    <message>
        <source>Where a change is too small to tell, either answer is right.</source>
        <translation>変化がごく小さい項目は、どちらの答えも正解です。</translation>
    </message>
    <message>
        <source>You judged it as the figures do.</source>
        <translation>数値どおりの判断です。</translation>
    </message>
    <message>
        <source>How far you misjudge a turn, of the pot</source>
        <translation>ターン 1 枚あたりの読み違い（ポット比）</translation>
    </message>
    <message>
        <source>The same in chips</source>
        <translation>読み違いのチップ換算</translation>
    </message>
    <message>
        <source>which is no loss of money</source>
        <translation>実際の損失額ではありません</translation>
    </message>
    <message>
        <source>%1 chips</source>
        <translation>%1 チップ</translation>
    </message>
    <message>
        <source>%1: you said that %2</source>
        <translation>%1：「%2」と判断</translation>
    </message>
    <message>
        <source>Open in Strategy</source>
        <translation>戦略で開く</translation>
    </message>
    <message>
        <source>Open in Turn cards</source>
        <translation>ターンカードで開く</translation>
    </message>
    <message>
        <source>in fact %1</source>
        <translation>正解は「%1」</translation>
    </message>
    <message>
        <source>The changes marked ✗ come to %1 chips.</source>
        <translation>✗ の付いた変化は、合わせて %1 チップ分です。</translation>
    </message>
</context>
<context>
    <name>explorer::ui::TurnsView</name>
    <message>
        <source>This board has its turn already</source>
        <translation>このボードはターンが決まっています</translation>
    </message>
    <message>
        <source>Its solve is in the Strategy view. To compare the 49 turns, leave only the flop.</source>
        <translation>解析結果は「戦略」に表示されます。49 枚のターンを比べるには、ボードをフロップだけにしてください。</translation>
    </message>
    <message>
        <source>Show the strategy</source>
        <translation>戦略を表示</translation>
    </message>
</context>
<context>
    <name>explorer::ui::VideoPokerPage</name>
    <message>
        <source>Hand</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>役の内訳</translation>
    </message>
    <message>
        <source>Strategy card</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>Royal curve</source>
        <translation>RF 曲線</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
</context>
<context>
    <name>explorer::ui::View</name>
    <message>
        <source>Calculating…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Stopped before there was an answer</source>
        <translation>結果が出る前に停止しました</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再計算</translation>
    </message>
    <message>
        <source>There is no answer to these inputs</source>
        <translation>この入力では結果を出せません</translation>
    </message>
</context>
<context>
    <name>extra-joker</name>
    <message>
        <source>%1 is one joker more than this deck has.</source>
        <translation>%1 は、このデッキのジョーカーの枚数を超えています。</translation>
    </message>
</context>
<context>
    <name>facing-bet</name>
    <message>
        <source>The player faces a bet, and can only fold, call or raise. So the report has no average bet.</source>
        <translation>ベットを受けている場面で、選択肢はフォールド、コール、レイズだけです。そのため、平均ベットサイズはありません。</translation>
    </message>
</context>
<context>
    <name>few-flops</name>
    <message>
        <source>Clustered errors need %1 flops, and there are %2. P-values and intervals use the ordinary errors, which overstate certainty.</source>
        <translation>クラスター標準誤差には %1 フロップ必要ですが、%2 フロップしかありません。p 値と信頼区間には通常の標準誤差を使うため、実際より確からしく見えます。</translation>
    </message>
</context>
<context>
    <name>finding</name>
    <message>
        <source>a card marked “%1”</source>
        <translation>「%1」のカード</translation>
    </message>
    <message>
        <source>an overcard</source>
        <translation>オーバーカード</translation>
    </message>
    <message>
        <source>pairing the top card</source>
        <translation>トップと同ランクのカード</translation>
    </message>
    <message>
        <source>a card between the top and middle cards</source>
        <translation>トップとミドルの間のカード</translation>
    </message>
    <message>
        <source>pairing the middle card</source>
        <translation>ミドルと同ランクのカード</translation>
    </message>
    <message>
        <source>a card between the middle and bottom cards</source>
        <translation>ミドルとボトムの間のカード</translation>
    </message>
    <message>
        <source>pairing the bottom card</source>
        <translation>ボトムと同ランクのカード</translation>
    </message>
    <message>
        <source>an undercard</source>
        <translation>アンダーカード</translation>
    </message>
    <message>
        <source>pairing the board</source>
        <translation>ボードがペアになるカード</translation>
    </message>
    <message>
        <source>a connecting card</source>
        <translation>コネクトするカード</translation>
    </message>
    <message>
        <source>a straight card</source>
        <translation>ストレートカード</translation>
    </message>
    <message>
        <source>a flush card</source>
        <translation>フラッシュカード</translation>
    </message>
    <message>
        <source>a rag</source>
        <translation>ラグ</translation>
    </message>
    <message>
        <source>%1 (not “%2”)</source>
        <translation>%1（「%2」を除く）</translation>
    </message>
    <message>
        <source>a card that is otherwise alike</source>
        <translation>ほかの条件が同じカード</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1や%2</translation>
    </message>
    <message>
        <source>equity against the whole range</source>
        <translation>EQ（対レンジ）</translation>
    </message>
    <message>
        <source>equity against the callers</source>
        <translation>EQ（対コール）</translation>
    </message>
    <message>
        <source>equity in this line</source>
        <translation>ライン内 EQ </translation>
    </message>
    <message>
        <source>equity</source>
        <translation>EQ </translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1 の %2</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV </translation>
    </message>
    <message>
        <source>average bet</source>
        <translation>CB_Ave </translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 ポイント</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1% of the pot</source>
        <translation>ポットの %1%</translation>
    </message>
    <message>
        <source>These flops pool OOP&apos;s figures with IP&apos;s, so there is no finding to quote.</source>
        <translation>OOP と IP の数値が混在しているため、結論としては示せません。</translation>
    </message>
    <message>
        <source>There are too few flops to say what moves %1: it takes %2, and there are %3.</source>
        <translation>%1への影響を判断するにはフロップが足りません（%2 個必要、現在 %3 個）。</translation>
    </message>
    <message>
        <source>Against %1, %2 raises %3 by %4.</source>
        <translation>%1と比べて、%2は %3を上げます（%4）。</translation>
    </message>
    <message>
        <source>Against %1, %2 lowers %3 by %4.</source>
        <translation>%1と比べて、%2は %3を下げます（%4）。</translation>
    </message>
    <message>
        <source>No factor moves %1 by more than chance would.</source>
        <translation>%1を偶然の範囲を超えて動かすファクターはありません。</translation>
    </message>
    <message>
        <source>On %1 flops: %2</source>
        <translation>%1のフロップでは、%2</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Against %1, %2 does %4 more for %3 on %5 than on %6.</source>
        <translation>%1と比べた%2の %3への効果は、%6より%5のほうが高くなります（%4）。</translation>
    </message>
    <message>
        <source>No factor&apos;s effect on %1 clearly differs between %2 and %3.</source>
        <translation>%2と%3とで、%1への効果がはっきり異なるファクターはありません。</translation>
    </message>
    <message>
        <source>any other card</source>
        <translation>ほかのすべてのカード</translation>
    </message>
    <message>
        <source>any other card but %1</source>
        <translation>%1を除くほかのカード</translation>
    </message>
    <message>
        <source>%1 that is otherwise alike</source>
        <translation>ほかの条件が同じ%1</translation>
    </message>
    <message>
        <source>There are too few flops to judge %1 against %2: it takes %3 with each, and there are %4.</source>
        <translation>%1を%2と比べるにはフロップが足りません（それぞれが出るフロップが %3 個必要、現在 %4 個）。</translation>
    </message>
    <message>
        <source>Every turn or none is %1, so it cannot be judged.</source>
        <translation>%1は、全ターンが該当するか、どれも該当しないため、効果を測れません。</translation>
    </message>
    <message>
        <source>The other factors already say which turn is %1, so it cannot be judged apart from them.</source>
        <translation>%1はほかのファクターの組み合わせで決まるため、単独の効果は測れません。</translation>
    </message>
    <message>
        <source>Against %1, %2 changes %3 by %4, which may be chance.</source>
        <translation>%1と比べた%2の %3への効果（%4）は、偶然の可能性があります。</translation>
    </message>
    <message>
        <source>One side has %1, and the other %2, so their difference is no finding.</source>
        <translation>一方は %1、もう一方は %2なので、その差は結論になりません。</translation>
    </message>
    <message>
        <source>This may be chance: %1</source>
        <translation>偶然の可能性あり：%1</translation>
    </message>
</context>
<context>
    <name>flop-absent</name>
    <message>
        <source>The report has no rows for %1.</source>
        <translation>レポートに %1 の行がありません。</translation>
    </message>
</context>
<context>
    <name>flop-conflict</name>
    <message>
        <source>The flop %1 is there already, with other values.</source>
        <translation>フロップ %1 は、異なる値ですでに登録されています。</translation>
    </message>
</context>
<context>
    <name>flop-from-rows</name>
    <message>
        <source>The flop is taken to be %1, the three cards that have no values.</source>
        <translation>値のない 3 枚のカードから、フロップを %1 と判断しました。</translation>
    </message>
</context>
<context>
    <name>flop-from-title</name>
    <message>
        <source>The flop is taken to be %1, from the title.</source>
        <translation>タイトルから、フロップを %1 と判断しました。</translation>
    </message>
</context>
<context>
    <name>flop-not-in-study</name>
    <message>
        <source>The study has no flop %1.</source>
        <translation>この集合分析にフロップ %1 はありません。</translation>
    </message>
    <message>
        <source>%1 It has %2, which is alike but for suit.</source>
        <translation>%1 スート違いの %2 ならあります。</translation>
    </message>
</context>
<context>
    <name>flop-rule</name>
    <message>
        <source>There are too few flops to say which rule is better: it takes %1, and there are %2.</source>
        <translation>どちらのルールがよいか判断するにはフロップが足りません（%1 個必要、現在 %2 個）。</translation>
    </message>
    <message>
        <source>always betting %1%</source>
        <translation>%1% 固定</translation>
    </message>
    <message>
        <source>betting %1% or %2% by texture</source>
        <translation>%1% と %2% の使い分け</translation>
    </message>
    <message>
        <source>For %1, %2 beats %3 by %4.</source>
        <translation>%1 にとって、%2は %3より得です（差は %4）。</translation>
    </message>
    <message>
        <source>For %1, %2 is not clearly better than %3: it leads by %4.</source>
        <translation>%1 にとって、%2が %3より得とは言い切れません（差は %4）。</translation>
    </message>
    <message>
        <source>For %1, %2 leads %3 by %4, with no bounds because of the rake.</source>
        <translation>%1 にとって、%2は %3を上回ります（差は %4。レーキありのため上下限なし）。</translation>
    </message>
    <message>
        <source>Which rule is better is not known yet. Flops still to solve: %1.</source>
        <translation>どちらのルールがよいかは、まだわかりません（未解析のフロップ %1 個）。</translation>
    </message>
</context>
<context>
    <name>flop-unknown</name>
    <message>
        <source>The report does not name its flop, and its %1 cards do not show it. Give the flop.</source>
        <translation>レポートにフロップの記載がなく、%1 枚のカードからも特定できません。フロップを指定してください。</translation>
    </message>
</context>
<context>
    <name>forced-flop</name>
    <message>
        <source>a forced line on the flop</source>
        <translation>フロップを固定ラインにする</translation>
    </message>
</context>
<context>
    <name>fraction-among-percents</name>
    <message>
        <source>%1 in column %2 may be a percent or a fraction, since other cells there have a percent sign. Write them all alike.</source>
        <translation>%2 列目のほかのセルには % が付いているため、%1 が百分率か小数か判断できません。表記をそろえてください。</translation>
    </message>
</context>
<context>
    <name>fractions</name>
    <message>
        <source>No equity is above 1, so the report is read as fractions, not percent.</source>
        <translation>1 を超えるエクイティがないため、パーセントではなく小数として読み込みました。</translation>
    </message>
</context>
<context>
    <name>frequency-sum</name>
    <message>
        <source>The frequencies add up to %1%, not 100%. Check the row, and how the columns are read.</source>
        <translation>頻度の合計が 100% ではなく %1% です。この行と、列の読み取り方を確認してください。</translation>
    </message>
</context>
<context>
    <name>further-notes</name>
    <message>
        <source>Further notes: %1.</source>
        <translation>ほかに %1 件の注意があります。</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Aoguru</source>
        <translation>青ぐる</translation>
    </message>
    <message>
        <source>All American</source>
        <translation>オールアメリカン</translation>
    </message>
    <message>
        <source>Double Joker</source>
        <translation>ダブルジョーカー</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>Jacks or Better</source>
        <translation>ジャックス・オア・ベター</translation>
    </message>
    <message>
        <source>Tens or Better</source>
        <translation>テンズ・オア・ベター</translation>
    </message>
    <message>
        <source>Bonus Poker</source>
        <translation>ボーナスポーカー</translation>
    </message>
    <message>
        <source>Bonus Poker Deluxe</source>
        <translation>ボーナスポーカーデラックス</translation>
    </message>
    <message>
        <source>Aces and Faces</source>
        <translation>エース＆フェイス</translation>
    </message>
    <message>
        <source>Double Bonus</source>
        <translation>ダブルボーナス</translation>
    </message>
    <message>
        <source>Double Double Bonus</source>
        <translation>ダブルダブルボーナス</translation>
    </message>
    <message>
        <source>Double Jackpot</source>
        <translation>ダブルジャックポット</translation>
    </message>
    <message>
        <source>Super Aces Bonus</source>
        <translation>スーパーエースボーナス</translation>
    </message>
    <message>
        <source>Royal Aces Bonus</source>
        <translation>ロイヤルエースボーナス</translation>
    </message>
    <message>
        <source>Super Double Bonus</source>
        <translation>スーパーダブルボーナス</translation>
    </message>
    <message>
        <source>Super Double Double Bonus</source>
        <translation>スーパーダブルダブルボーナス</translation>
    </message>
    <message>
        <source>Triple Bonus</source>
        <translation>トリプルボーナス</translation>
    </message>
    <message>
        <source>Triple Double Bonus</source>
        <translation>トリプルダブルボーナス</translation>
    </message>
    <message>
        <source>Triple Triple Bonus</source>
        <translation>トリプルトリプルボーナス</translation>
    </message>
    <message>
        <source>Deuces Wild</source>
        <translation>デュースワイルド</translation>
    </message>
    <message>
        <source>Loose Deuces</source>
        <translation>ルースデュース</translation>
    </message>
    <message>
        <source>Double Deuces</source>
        <translation>ダブルデュース</translation>
    </message>
    <message>
        <source>Bonus Deuces Wild</source>
        <translation>ボーナスデュースワイルド</translation>
    </message>
    <message>
        <source>Super Bonus Deuces Wild</source>
        <translation>スーパーボーナスデュースワイルド</translation>
    </message>
    <message>
        <source>Deuces and Joker Wild</source>
        <translation>デュース＆ジョーカーワイルド</translation>
    </message>
    <message>
        <source>Joker Poker</source>
        <translation>ジョーカーポーカー</translation>
    </message>
    <message>
        <source>full pay</source>
        <translation>フルペイ</translation>
    </message>
    <message>
        <source>Not So Ugly</source>
        <translation>NSUD</translation>
    </message>
    <message>
        <source>kings or better</source>
        <translation>K 以上</translation>
    </message>
    <message>
        <source>two pair or better</source>
        <translation>ツーペア以上</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>ツーペア</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>アトランティックシティ</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1／%2</translation>
    </message>
</context>
<context>
    <name>header-misfit</name>
    <message>
        <source>The header&apos;s bet sizes do not line up with the columns. Give the sizes in percent of the pot, in the order of the columns.</source>
        <translation>見出しのベットサイズと列の対応が取れません。サイズをポット比（%）で、列の順に指定してください。</translation>
    </message>
</context>
<context>
    <name>history-damaged</name>
    <message>
        <source>The history is damaged (%1). It was left as it is.</source>
        <translation>履歴が壊れています（%1）。ファイルはそのまま残してあります。</translation>
    </message>
</context>
<context>
    <name>history-locked</name>
    <message>
        <source>The history is locked by another program.</source>
        <translation>履歴はほかのプログラムがロックしています。</translation>
    </message>
</context>
<context>
    <name>history-unavailable</name>
    <message>
        <source>The history could not be read or written (%1).</source>
        <translation>履歴を読み書きできませんでした（%1）。</translation>
    </message>
</context>
<context>
    <name>hold</name>
    <message>
        <source>one pair</source>
        <translation>ワンペア</translation>
    </message>
    <message>
        <source>%1, no discard of its suit</source>
        <translation>%1（捨て札に同じスートなし）</translation>
    </message>
    <message>
        <source>%1, no discard next in rank</source>
        <translation>%1（捨て札に隣のランクなし）</translation>
    </message>
    <message>
        <source>%1, no discard within %2 ranks</source>
        <translation>%1（捨て札に %2 ランク以内なし）</translation>
    </message>
    <message>
        <source>dealt %1</source>
        <translation>完成した%1</translation>
    </message>
    <message>
        <source>%1 with a kicker</source>
        <translation>%1＋キッカー</translation>
    </message>
    <message>
        <source>%1 to a wild royal</source>
        <translation>%1 WRF</translation>
    </message>
    <message>
        <source>%1 to a royal</source>
        <translation>%1 RF</translation>
    </message>
    <message>
        <source>%1 to a straight flush</source>
        <translation>%1 SF</translation>
    </message>
    <message>
        <source>%1 to a flush</source>
        <translation>%1 FL</translation>
    </message>
    <message>
        <source>%1 to a straight</source>
        <translation>%1 ST</translation>
    </message>
    <message>
        <source>%1 unsuited high cards</source>
        <translation>スート違いのハイカード %1 枚</translation>
    </message>
    <message>
        <source>wilds and one card</source>
        <translation>ワイルド＋1 枚</translation>
    </message>
    <message>
        <source>one card</source>
        <translation>1 枚残し</translation>
    </message>
    <message>
        <source>wilds only</source>
        <translation>ワイルドのみ</translation>
    </message>
    <message>
        <source>discard all</source>
        <translation>全チェンジ</translation>
    </message>
    <message>
        <source>%1 unrelated cards</source>
        <translation>つながりのない %1 枚</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>ハイカード %1 枚</translation>
    </message>
    <message>
        <source>no gap</source>
        <translation>ギャップなし</translation>
    </message>
    <message>
        <source>1 gap</source>
        <translation>ギャップ 1</translation>
    </message>
    <message>
        <source>%1 gaps</source>
        <translation>ギャップ %1</translation>
    </message>
    <message>
        <source>%1, keeping %2 wild</source>
        <translation>%1（ワイルド %2 枚を残す）</translation>
    </message>
    <message>
        <source>%1, discarding the wilds</source>
        <translation>%1（ワイルドは捨てる）</translation>
    </message>
    <message>
        <source>%1+ high</source>
        <translation>ハイカード %1 枚以上</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>完成役</translation>
    </message>
</context>
<context>
    <name>huge-json-number</name>
    <message>
        <source>The file holds a number too large to read.</source>
        <translation>ファイルに、大きすぎて読めない数値があります。</translation>
    </message>
</context>
<context>
    <name>index-hides-surrender</name>
    <message>
        <source>%1 %2 against %3 never surrenders, since its index play replaces the cell. To keep the surrender, write the play with R, r or Q.</source>
        <translation>%1 %2 対 %3 は、インデックスプレイがマスを置き換えるためサレンダーしません。サレンダーを残すには、R、r、Q で書いてください。</translation>
    </message>
</context>
<context>
    <name>is-database</name>
    <message>
        <source>&quot;%1&quot; is a study or another database, not a text file.</source>
        <translation>「%1」は集合分析などのデータベースで、テキストファイルではありません。</translation>
    </message>
</context>
<context>
    <name>is-folder</name>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>「%1」はファイルではなくフォルダーです。</translation>
    </message>
</context>
<context>
    <name>joined-flop-twice</name>
    <message>
        <source>The flop %1 is in an earlier report of this file too, with other values or moves. Keep them in separate files.</source>
        <translation>フロップ %1 は、同じファイルの前のレポートにもあり、値かアクションが異なります。ファイルを分けてください。</translation>
    </message>
</context>
<context>
    <name>joined-flop-unknown</name>
    <message>
        <source>The file joins several reports, and this one does not show its flop. Write the flop on a line above it.</source>
        <translation>このファイルには複数のレポートがありますが、このレポートのフロップが分かりません。直前の行にフロップを書いてください。</translation>
    </message>
</context>
<context>
    <name>joined-lines</name>
    <message>
        <source>The file joins reports whose action lines differ.</source>
        <translation>このファイルには、アクションの異なるレポートが含まれています。</translation>
    </message>
</context>
<context>
    <name>large-tags</name>
    <message>
        <source>These tags give counts from %1 to %2, and a simulation keeps them within %3 of zero. Divide the tags.</source>
        <translation>このタグではカウントが %1〜%2 になりますが、シミュレーションで扱えるのは ±%3 までです。タグを同じ数で割って小さくしてください。</translation>
    </message>
</context>
<context>
    <name>later-node</name>
    <message>
        <source>The frequencies are those of the player who acts after %1 on the turn.</source>
        <translation>頻度は、ターンで %1 の後にアクションするプレイヤーのものです。</translation>
    </message>
</context>
<context>
    <name>library-busy</name>
    <message>
        <source>Another window is saving to the library. Try again.</source>
        <translation>別のウィンドウがライブラリに保存中です。もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>line</name>
    <message>
        <source>the default line</source>
        <translation>標準のライン</translation>
    </message>
    <message>
        <source>your line</source>
        <translation>設定中のライン</translation>
    </message>
</context>
<context>
    <name>line-count</name>
    <message>
        <source>A game has 1 to %1 pay lines, not %2.</source>
        <translation>役の数は 1〜%1 にしてください（現在は %2）。</translation>
    </message>
</context>
<context>
    <name>line-impossible</name>
    <message>
        <source>The line for %1 can never pay, since no hand of this deck makes it.</source>
        <translation>「%1」はこのデックでは成立しないため、配当が出ることはありません。</translation>
    </message>
</context>
<context>
    <name>line-misses-turn</name>
    <message>
        <source>The line %1 does not lead to a turn.</source>
        <translation>ライン %1 はターンに進みません。</translation>
    </message>
</context>
<context>
    <name>line-needs-flop</name>
    <message>
        <source>A forced line needs a board of three cards.</source>
        <translation>固定ラインは、ボードが 3 枚の場合にだけ使えます。</translation>
    </message>
</context>
<context>
    <name>line-out-of-order</name>
    <message>
        <source>The line for %1 pays less than %2.</source>
        <translation>「%1」の配当が「%2」より低くなっています。</translation>
    </message>
</context>
<context>
    <name>line-outpaid</name>
    <message>
        <source>The line for %1 can never pay, since %2 pays at least as much.</source>
        <translation>「%1」は「%2」より配当が高くないため、適用されることがありません。</translation>
    </message>
</context>
<context>
    <name>line-pays-nothing</name>
    <message>
        <source>The line for %1 pays nothing.</source>
        <translation>「%1」の配当が 0 です。</translation>
    </message>
</context>
<context>
    <name>line-skipped</name>
    <message>
        <source>%1 is no flop, and was passed over.</source>
        <translation>%1 はフロップではないため、読み飛ばしました。</translation>
    </message>
</context>
<context>
    <name>line-twice</name>
    <message>
        <source>Line %1 is listed twice.</source>
        <translation>%1 行目が重複しています。</translation>
    </message>
</context>
<context>
    <name>list</name>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1／%2</translation>
    </message>
</context>
<context>
    <name>list-extra-cell</name>
    <message>
        <source>The row has more cells than the header. If %1 is one number, write it with a decimal point.</source>
        <translation>この行は見出しよりセルが多くなっています。%1 が 1 つの数値なら、小数点をピリオドにしてください。</translation>
    </message>
</context>
<context>
    <name>list-too-wide</name>
    <message>
        <source>A list may have up to %1 columns.</source>
        <translation>リストの列は %1 列までです。</translation>
    </message>
</context>
<context>
    <name>lock-on-line</name>
    <message>
        <source>A lock fixes one of the moves of %1, which every hand is to make. Remove that lock.</source>
        <translation>全ハンドで取る %1 のアクションに、ノードロックがかかっています。そのロックを解除してください。</translation>
    </message>
</context>
<context>
    <name>lock-without-decision</name>
    <message>
        <source>Nobody is to act at the end of this path.</source>
        <translation>このラインの先には、アクションするプレイヤーがいません。</translation>
    </message>
</context>
<context>
    <name>lock-without-hands</name>
    <message>
        <source>The player to act there holds none of %1.</source>
        <translation>その場面のプレイヤーのレンジに %1 はありません。</translation>
    </message>
</context>
<context>
    <name>long-row</name>
    <message>
        <source>The row has %1 cells, but the report has %2 columns.</source>
        <translation>この行にはセルが %1 個ありますが、レポートは %2 列です。</translation>
    </message>
</context>
<context>
    <name>long-rule</name>
    <message>
        <source>The rule has %1 characters, and the limit is %2.</source>
        <translation>条件式が %1 文字あります。上限は %2 文字です。</translation>
    </message>
</context>
<context>
    <name>missing-cell</name>
    <message>
        <source>Column %1 has no value, though others in the row do.</source>
        <translation>同じ行のほかの列には値がありますが、%1 列目にはありません。</translation>
    </message>
</context>
<context>
    <name>missing-field</name>
    <message>
        <source>This field is missing.</source>
        <translation>この項目がありません。</translation>
    </message>
</context>
<context>
    <name>missing-role</name>
    <message>
        <source>A report needs a column of turn cards, and one of equity or EV. Correct the columns, or the player.</source>
        <translation>レポートには、ターンの列と、エクイティか EV の列が必要です。列の読み取り方かプレイヤーを修正してください。</translation>
    </message>
</context>
<context>
    <name>missing-turns</name>
    <message>
        <source>%1 has only %2 of its 49 turns, so its means leave out: %3.</source>
        <translation>%1 には 49 枚のターンのうち %2 枚しかないため、平均に次のカードは含まれません：%3</translation>
    </message>
</context>
<context>
    <name>mix-not-whole</name>
    <message>
        <source>The mix must add up to 1, but adds up to %1.</source>
        <translation>頻度の合計が %1 です。1 にしてください。</translation>
    </message>
</context>
<context>
    <name>mixed-players</name>
    <message>
        <source>These rows pool OOP&apos;s figures with IP&apos;s, so the fit is of neither player.</source>
        <translation>OOP と IP の数値が混在しているため、この回帰はどちらのプレイヤーのものでもありません。</translation>
    </message>
</context>
<context>
    <name>mixed-settings</name>
    <message>
        <source>These rows pool different settings or units, such as %1 and %2. They may not be comparable.</source>
        <translation>設定や単位の異なる行（「%1」と「%2」など）が混在しています。比較できない可能性があります。</translation>
    </message>
</context>
<context>
    <name>mixed-weights</name>
    <message>
        <source>Some flops carry weights. The other %1 count as 1 each.</source>
        <translation>一部のフロップには重みがあります。残りの %1 フロップは重み 1 として扱います。</translation>
    </message>
</context>
<context>
    <name>monker-lines</name>
    <message>
        <source>A Monker range has a hand on one line and its weight on the next, but that ends at %1.</source>
        <translation>Monker のレンジはハンドの行と重みの行が交互に並びますが、%1 でその並びが崩れています。</translation>
    </message>
</context>
<context>
    <name>more-notes</name>
    <message>
        <source>There are more notes like these.</source>
        <translation>同様の注意がほかにもあります。</translation>
    </message>
</context>
<context>
    <name>moves-unstated</name>
    <message>
        <source>Some of these flops do not state their moves. They are taken to follow the same line as the rest.</source>
        <translation>アクションが記録されていないフロップがあります。ほかのフロップと同じラインとみなします。</translation>
    </message>
</context>
<context>
    <name>name-taken</name>
    <message>
        <source>There is already one named %1.</source>
        <translation>%1 という名前はすでに使われています。</translation>
    </message>
    <message>
        <source>The name %1 is taken.</source>
        <translation>名前 %1 はすでに使われています。</translation>
    </message>
</context>
<context>
    <name>name-twice</name>
    <message>
        <source>The name %1 is used twice.</source>
        <translation>%1 という名前が重複しています。</translation>
    </message>
</context>
<context>
    <name>needs-version-2</name>
    <message>
        <source>This condition needs &quot;version&quot;: 2.</source>
        <translation>この条件には &quot;version&quot;: 2 が必要です。</translation>
    </message>
</context>
<context>
    <name>newer-file</name>
    <message>
        <source>The file has format version %1, and this program reads up to %2. Update Strategy Explorer to open it.</source>
        <translation>このファイルの形式はバージョン %1 ですが、このプログラムが読めるのはバージョン %2 までです。Strategy Explorer を更新してください。</translation>
    </message>
</context>
<context>
    <name>no-bets</name>
    <message>
        <source>The report has no bet columns, so it has no average bet.</source>
        <translation>レポートにベットの列がないため、平均ベットはありません。</translation>
    </message>
</context>
<context>
    <name>no-decision-shown</name>
    <message>
        <source>The Strategy view is not at a decision with more than one move.</source>
        <translation>「戦略」ビューで、アクションが 2 つ以上ある場面を選んでください。</translation>
    </message>
</context>
<context>
    <name>no-encoding</name>
    <message>
        <source>This is not a text file in any encoding that can be told. If it is text, name its encoding.</source>
        <translation>文字コードを判別できません。テキストファイルであれば、文字コードを指定してください。</translation>
    </message>
</context>
<context>
    <name>no-file</name>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>ファイル「%1」が見つかりません。</translation>
    </message>
</context>
<context>
    <name>no-flops</name>
    <message>
        <source>The list has no flops.</source>
        <translation>リストにフロップがありません。</translation>
    </message>
</context>
<context>
    <name>no-hands-to-lock</name>
    <message>
        <source>Choose some of the hands that are here.</source>
        <translation>この場面のレンジにあるハンドを選んでください。</translation>
    </message>
</context>
<context>
    <name>no-line</name>
    <message>
        <source>Write the flop&apos;s moves, such as x,b33.</source>
        <translation>x,b33 のように、フロップのアクションを入力してください。</translation>
    </message>
</context>
<context>
    <name>no-line-to-price</name>
    <message>
        <source>No line reaches a turn.</source>
        <translation>ターンまで進むラインがありません。</translation>
    </message>
</context>
<context>
    <name>no-name</name>
    <message>
        <source>It needs a name.</source>
        <translation>名前を入力してください。</translation>
    </message>
</context>
<context>
    <name>no-number</name>
    <message>
        <source>A number is needed.</source>
        <translation>数値を入力してください。</translation>
    </message>
</context>
<context>
    <name>no-raises</name>
    <message>
        <source>no raises</source>
        <translation>レイズをなしにする</translation>
    </message>
</context>
<context>
    <name>no-room-to-compare</name>
    <message>
        <source>To compare, both solves must be in memory: raise the limit to %1 MB.</source>
        <translation>比較には 2 つの解析結果を保持する必要があります。メモリ上限を %1 MB に上げてください。</translation>
    </message>
</context>
<context>
    <name>no-rows</name>
    <message>
        <source>No flop is left to fit.</source>
        <translation>回帰に使えるフロップがありません。</translation>
    </message>
</context>
<context>
    <name>no-such-move</name>
    <message>
        <source>There is no move %1 at this point. The moves are %2.</source>
        <translation>この場面に %1 というアクションはありません。選べるのは %2 です。</translation>
    </message>
</context>
<context>
    <name>no-turn-column</name>
    <message>
        <source>The report has no Turn column: it is about flops. Export the report from a turn node.</source>
        <translation>Turn 列がないため、フロップのレポートのようです。ターンのノードからエクスポートしてください。</translation>
    </message>
</context>
<context>
    <name>no-turn-rows</name>
    <message>
        <source>No row has a turn card and numbers, like: As 57.7 16.1 0 7.8 13.1 0 31.7. The text begins %1.</source>
        <translation>「As 57.7 16.1 0 7.8 13.1 0 31.7」のような、ターンと数値の並んだ行がありません。テキストの先頭は %1 です。</translation>
    </message>
</context>
<context>
    <name>no-turn-worth</name>
    <message>
        <source>These figures do not say what each turn is worth.</source>
        <translation>このデータには、ターンごとの EV やエクイティがありません。</translation>
    </message>
</context>
<context>
    <name>no-upcard</name>
    <message>
        <source>The shoe has no %1 for the dealer to show.</source>
        <translation>シューに、アップカードにする %1 が残っていません。</translation>
    </message>
</context>
<context>
    <name>no-values</name>
    <message>
        <source>No turn card in the report has values.</source>
        <translation>レポートに、値のあるターンがありません。</translation>
    </message>
</context>
<context>
    <name>no-weight</name>
    <message>
        <source>The weight of %1 is empty. Fill it in, or delete the row.</source>
        <translation>%1 の重みが空欄です。値を入れるか、その行を削除してください。</translation>
    </message>
</context>
<context>
    <name>no-wheel</name>
    <message>
        <source>The game %1 has no bonus wheel.</source>
        <translation>ゲーム %1 にボーナスホイールはありません。</translation>
    </message>
</context>
<context>
    <name>nobody-acts</name>
    <message>
        <source>There is no move %1 at this point, where nobody is to act.</source>
        <translation>この場面にはアクションするプレイヤーがいないため、%1 は選べません。</translation>
    </message>
</context>
<context>
    <name>not-a-file</name>
    <message>
        <source>&quot;%1&quot; is a folder or a device, not a file.</source>
        <translation>「%1」はフォルダーかデバイスで、ファイルではありません。</translation>
    </message>
</context>
<context>
    <name>not-a-history</name>
    <message>
        <source>The file is not a practice history. It was left as it is.</source>
        <translation>このファイルは練習の履歴ではありません。ファイルはそのまま残してあります。</translation>
    </message>
</context>
<context>
    <name>not-a-number</name>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>not-a-pio-tree</name>
    <message>
        <source>This is no PioSOLVER tree configuration: it has no line such as #Pot#55.</source>
        <translation>PioSOLVER のツリー設定ではありません。#Pot#55 のような行が見つかりません。</translation>
    </message>
</context>
<context>
    <name>not-a-solve</name>
    <message>
        <source>&quot;%1&quot; is not a saved solve, or its start is damaged.</source>
        <translation>「%1」は解析結果のファイルではないか、先頭が壊れています。</translation>
    </message>
</context>
<context>
    <name>not-a-study</name>
    <message>
        <source>&quot;%1&quot; is not a study.</source>
        <translation>「%1」は集合分析のファイルではありません。</translation>
    </message>
</context>
<context>
    <name>not-finer</name>
    <message>
        <source>The study is solved to %1% already.</source>
        <translation>この集合分析は、すでに精度 %1% で解析されています。</translation>
    </message>
</context>
<context>
    <name>not-one-card</name>
    <message>
        <source>%1 is not one card.</source>
        <translation>%1 は 1 枚のカードではありません。</translation>
    </message>
</context>
<context>
    <name>not-removed</name>
    <message>
        <source>The file could not be removed: %1</source>
        <translation>ファイルを削除できませんでした：%1</translation>
    </message>
</context>
<context>
    <name>not-text</name>
    <message>
        <source>This is not a text file in %1. If it is in another encoding, name that.</source>
        <translation>%1 のテキストファイルとして読めません。別の文字コードであれば、それを指定してください。</translation>
    </message>
</context>
<context>
    <name>not-whole</name>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 は整数ではありません。</translation>
    </message>
</context>
<context>
    <name>not-written</name>
    <message>
        <source>&quot;%1&quot; could not be written: %2.</source>
        <translation>「%1」に書き込めませんでした：%2</translation>
    </message>
</context>
<context>
    <name>nothing-to-ask</name>
    <message>
        <source>There is no decision to practise here.</source>
        <translation>ここには練習できる場面がありません。</translation>
    </message>
</context>
<context>
    <name>nothing-to-save</name>
    <message>
        <source>A solve can be saved once the Strategy view shows it.</source>
        <translation>解析結果は、「戦略」に表示されてから保存できます。</translation>
    </message>
</context>
<context>
    <name>number-as-hand</name>
    <message>
        <source>%1 stands where a spreadsheet has a weight, but is read as a hand. Write weights as in AA:0.75.</source>
        <translation>%1 は表の重みの位置にありますが、ハンドとして読みました。重みは AA:0.75 のように書いてください。</translation>
    </message>
</context>
<context>
    <name>one-flop-size</name>
    <message>
        <source>one flop size</source>
        <translation>フロップのサイズを 1 つにする</translation>
    </message>
</context>
<context>
    <name>one-river-size</name>
    <message>
        <source>one river size</source>
        <translation>リバーのサイズを 1 つにする</translation>
    </message>
</context>
<context>
    <name>one-turn-size</name>
    <message>
        <source>one turn size</source>
        <translation>ターンのサイズを 1 つにする</translation>
    </message>
</context>
<context>
    <name>other-settings</name>
    <message>
        <source>The settings or units differ: the study has %1, and these flops have %2. Pooled, they would not be comparable.</source>
        <translation>設定または単位が異なります。集合分析は「%1」、追加するフロップは「%2」です。まとめると比較できなくなります。</translation>
    </message>
</context>
<context>
    <name>out-of-memory</name>
    <message>
        <source>The machine ran out of memory.</source>
        <translation>メモリが不足しました。</translation>
    </message>
</context>
<context>
    <name>out-of-range</name>
    <message>
        <source>%1 is outside the range from %2 to %3.</source>
        <translation>%1 は範囲外です。%2 から %3 までの値にしてください。</translation>
    </message>
</context>
<context>
    <name>overtake</name>
    <message>
        <source>%1 &gt; %2</source>
        <translation>%1 &gt; %2</translation>
    </message>
    <message>
        <source>%1 &gt; the same with fewer royals</source>
        <translation>%1 &gt; 同種でロイヤルの出にくいもの</translation>
    </message>
</context>
<context>
    <name>past-charlie</name>
    <message>
        <source>The hand %1 has already won, at %2 cards.</source>
        <translation>ハンド %1 は、%2 枚の時点ですでに勝っています。</translation>
    </message>
</context>
<context>
    <name>pasted-range-file</name>
    <message>
        <source>This is a file of several ranges. Use Open to pick one.</source>
        <translation>これは複数のレンジを含むファイルの内容です。「開く…」から選んでください。</translation>
    </message>
</context>
<context>
    <name>pay-decimals</name>
    <message>
        <source>The pay %1 has more than three decimals.</source>
        <translation>配当 %1 は、小数点以下が 3 桁を超えています。</translation>
    </message>
</context>
<context>
    <name>pay-line</name>
    <message>
        <source>royal flush</source>
        <translation>ロイヤルフラッシュ</translation>
    </message>
    <message>
        <source>four deuces</source>
        <translation>フォーデュース</translation>
    </message>
    <message>
        <source>five of a kind</source>
        <translation>ファイブカード</translation>
    </message>
    <message>
        <source>wild royal</source>
        <translation>ワイルドロイヤル</translation>
    </message>
    <message>
        <source>straight flush</source>
        <translation>ストレートフラッシュ</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>フォーカード</translation>
    </message>
    <message>
        <source>full house</source>
        <translation>フルハウス</translation>
    </message>
    <message>
        <source>flush</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>ストレート</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>スリーカード</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>ツーペア</translation>
    </message>
    <message>
        <source>high pair</source>
        <translation>ハイペア</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>役なし</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>A</translation>
    </message>
    <message>
        <source>five %1</source>
        <translation>%1 のファイブカード</translation>
    </message>
    <message>
        <source>four %1</source>
        <translation>%1 のフォーカード</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>%1 wild cards</source>
        <translation>ワイルド %1 枚</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1＋%2</translation>
    </message>
    <message>
        <source>%1, %2 wild</source>
        <translation>%1（ワイルド %2 枚）</translation>
    </message>
    <message>
        <source>%1, %2 joker</source>
        <translation>%1（ジョーカー %2 枚）</translation>
    </message>
    <message>
        <source>one pair</source>
        <translation>ワンペア</translation>
    </message>
    <message>
        <source>wild cards</source>
        <translation>ワイルドの枚数で決まる役</translation>
    </message>
    <message>
        <source>four deuces with an ace</source>
        <translation>フォーデュース＋A</translation>
    </message>
</context>
<context>
    <name>pays-too-much</name>
    <message>
        <source>This table pays %1%, far more than machines do. Check the pays and the bet.</source>
        <translation>ペイアウトが %1% と、実際の台より大幅に高くなっています。配当とベット枚数を確認してください。</translation>
    </message>
</context>
<context>
    <name>percents-not-whole</name>
    <message>
        <source>The moves add up to %1%, and must add up to 100%.</source>
        <translation>頻度の合計が %1% です。100% にしてください。</translation>
    </message>
</context>
<context>
    <name>pio-all-in</name>
    <message>
        <source>%1 adds all-in as a raise, but not as a first bet.</source>
        <translation>%1 のオールインはレイズにだけ加え、最初のベットには加えません。</translation>
    </message>
</context>
<context>
    <name>pio-bet</name>
    <message>
        <source>%1: %2 is not used. Bets here are up to %3 sizes in percent of the pot.</source>
        <translation>%1：%2 は使いません。ベットはポット比（%）で %3 種類まで指定できます。</translation>
    </message>
</context>
<context>
    <name>pio-donk</name>
    <message>
        <source>After calling a bet, OOP may lead the next street with its usual sizes.</source>
        <translation>OOP は、コールした次のストリートでも通常のサイズでドンクベットできます。</translation>
    </message>
</context>
<context>
    <name>pio-key-twice</name>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation>%1 が異なる値で 2 回指定されています。</translation>
    </message>
</context>
<context>
    <name>pio-no-bets</name>
    <message>
        <source>%1 has no bet size, so %2 never bets first on that street.</source>
        <translation>%1 にベットサイズがないため、%2 はそのストリートで自分からはベットしません。</translation>
    </message>
</context>
<context>
    <name>pio-no-raises</name>
    <message>
        <source>No raise could be taken, so nobody raises.</source>
        <translation>使えるレイズの指定がないため、レイズなしで解析します。</translation>
    </message>
</context>
<context>
    <name>pio-raise</name>
    <message>
        <source>%1: %2 is not used. A raise here is all-in, or a multiple of the bet such as 2.5x.</source>
        <translation>%1：%2 は使いません。レイズはオールインか、2.5x のようなベットの倍率で指定します。</translation>
    </message>
</context>
<context>
    <name>pio-raises-pooled</name>
    <message>
        <source>Both players have the same raises on every street here: %1.</source>
        <translation>レイズは、両プレイヤーと全ストリートで共通になります：%1</translation>
    </message>
</context>
<context>
    <name>pio-script</name>
    <message>
        <source>Lines that are no settings, such as %1, are not used: %2 in all.</source>
        <translation>%1 など、設定以外の %2 行は使いません。</translation>
    </message>
</context>
<context>
    <name>pio-type</name>
    <message>
        <source>%1 is not no-limit hold&apos;em.</source>
        <translation>%1 はノーリミットホールデムではありません。</translation>
    </message>
</context>
<context>
    <name>pio-unused</name>
    <message>
        <source>%1 is not used.</source>
        <translation>%1 は使いません。</translation>
    </message>
</context>
<context>
    <name>plus-on-connector</name>
    <message>
        <source>In %1 the plus sign raises only the kicker, so it adds no hand. Other tools raise both cards: for that, write a run such as AKs-T9s.</source>
        <translation>%1 の「+」はキッカーだけを上げるため、ハンドは増えません。2 枚とも上げるツールもあります。その意味なら、AKs-T9s のように範囲で書いてください。</translation>
    </message>
</context>
<context>
    <name>pot-assumed</name>
    <message>
        <source>The pot is assumed to be %1, as in %2.</source>
        <translation>ポットは、%2と同じ %1 と仮定しました。</translation>
    </message>
</context>
<context>
    <name>pot-doubtful</name>
    <message>
        <source>The EVs do not fit a pot of %1. Give the pot, or bets in chips will have the wrong size.</source>
        <translation>EV がポット %1 と合いません。ポットを指定しないと、チップ単位のベットサイズが正しく換算されません。</translation>
    </message>
</context>
<context>
    <name>pot-stated</name>
    <message>
        <source>The turn pot is taken to be %1, from the report.</source>
        <translation>レポートの記載に従い、ターンのポットを %1 としました。</translation>
    </message>
</context>
<context>
    <name>quoted-row</name>
    <message>
        <source>The row lies inside a quotation that began above.</source>
        <translation>この行は、上の行で始まった引用符の中に入っています。</translation>
    </message>
</context>
<context>
    <name>ramp-never-bets</name>
    <message>
        <source>Your ramp sits out nearly every round at this table.</source>
        <translation>このベットランプでは、ほぼすべてのラウンドを見送ることになります。</translation>
    </message>
</context>
<context>
    <name>ramp-no-bet</name>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>ベットランプ %1 は一度も賭けません。</translation>
    </message>
</context>
<context>
    <name>ramp-order</name>
    <message>
        <source>The ramp&apos;s counts must rise, but %1 does not.</source>
        <translation>ベットランプのカウントは小さい順に並べてください。%1 の順序が違います。</translation>
    </message>
</context>
<context>
    <name>ramp-start</name>
    <message>
        <source>A ramp starts with the bet below all its counts, as in 1,2@1,4@2, but this is %1.</source>
        <translation>ベットランプは 1,2@1,4@2 のように、最低カウントでのベットから書き始めてください。入力は %1 です。</translation>
    </message>
</context>
<context>
    <name>ramp-step</name>
    <message>
        <source>The ramp&apos;s %1 lacks a count: 4@2 is four units from +2.</source>
        <translation>ベットランプの %1 にカウントがありません。4@2 なら +2 以上で 4 ユニットです。</translation>
    </message>
</context>
<context>
    <name>range-title</name>
    <message>
        <source>%1 was passed over as a title.</source>
        <translation>%1 は表題とみなして読み飛ばしました。</translation>
    </message>
</context>
<context>
    <name>range-unclosed</name>
    <message>
        <source>%1 is never closed.</source>
        <translation>%1 が閉じられていません。</translation>
    </message>
</context>
<context>
    <name>ranges-block</name>
    <message>
        <source>The ranges %1 and %2 block each other: every pair of hands shares a card.</source>
        <translation>レンジ %1 と %2 は互いを完全にブロックしています。どのハンドの組み合わせもカードが重なります。</translation>
    </message>
</context>
<context>
    <name>read-failed</name>
    <message>
        <source>The input could not be read to its end.</source>
        <translation>入力を最後まで読み込めませんでした。</translation>
    </message>
</context>
<context>
    <name>repeated-card</name>
    <message>
        <source>The card %1 appears twice.</source>
        <translation>カード %1 が重複しています。</translation>
    </message>
</context>
<context>
    <name>repeated-flops</name>
    <message>
        <source>Flops given twice count once: %1.</source>
        <translation>重複したフロップは 1 回だけ数えます：%1</translation>
    </message>
</context>
<context>
    <name>repeated-index</name>
    <message>
        <source>%1 %2 against %3 has such an index play already. A cell takes one that decides whether to surrender, and one other.</source>
        <translation>%1 %2 対 %3 には、同じ種類のインデックスプレイがすでにあります。1 つのマスに書けるのは、サレンダーの判断に 1 つと、それ以外に 1 つです。</translation>
    </message>
</context>
<context>
    <name>repeated-role</name>
    <message>
        <source>More than one column is read as %1. Correct the columns.</source>
        <translation>複数の列が %1 として読まれています。列の読み取り方を修正してください。</translation>
    </message>
</context>
<context>
    <name>repeated-turn</name>
    <message>
        <source>The card %1 was already on line %2.</source>
        <translation>カード %1 は %2 行目にもあります。</translation>
    </message>
</context>
<context>
    <name>risk-too-large</name>
    <message>
        <source>With these pays there are too many bankrolls to follow exactly. Try fewer hands, a smaller bankroll, or pays that are multiples of the bet.</source>
        <translation>この配当では資金の取りうる値が多すぎて、正確に計算できません。ゲーム数や資金を減らすか、配当をベット額の倍数にしてください。</translation>
    </message>
</context>
<context>
    <name>river-report</name>
    <message>
        <source>The report is about river cards, not turns. Export the report from a turn node.</source>
        <translation>これはターンではなくリバーのレポートです。ターンのノードからレポートを書き出してください。</translation>
    </message>
</context>
<context>
    <name>role-count</name>
    <message>
        <source>The report has %1 columns, but %2 were described.</source>
        <translation>レポートは %1 列ですが、%2 列分が指定されています。</translation>
    </message>
</context>
<context>
    <name>round-too-large</name>
    <message>
        <source>With these pays so many hands at once have too many totals to follow. Try fewer hands, or pays that are multiples of the bet.</source>
        <translation>この配当と同時ハンド数では、合計配当の種類が多すぎて計算できません。ハンド数を減らすか、配当をベット枚数の倍数にしてください。</translation>
    </message>
</context>
<context>
    <name>row-length</name>
    <message>
        <source>A row is ten letters, for the upcards 2 to 9, T and A, but this is %1.</source>
        <translation>行はアップカード 2〜9、T、A の順に 10 文字で書きます。入力は %1 です。</translation>
    </message>
</context>
<context>
    <name>row-without-flop</name>
    <message>
        <source>%1 has a number but no flop.</source>
        <translation>%1 には数値がありますが、フロップがありません。</translation>
    </message>
</context>
<context>
    <name>royal-first</name>
    <message>
        <source>The first line, and no other, must be the royal, with no conditions.</source>
        <translation>ロイヤルは条件なしで最初の役とし、ほかの役には使わないでください。</translation>
    </message>
</context>
<context>
    <name>settings-unwritten</name>
    <message>
        <source>The file could not be written. The disk may be full or read-only.</source>
        <translation>ファイルに書き込めませんでした。ディスクの空きがないか、読み取り専用の可能性があります。</translation>
    </message>
</context>
<context>
    <name>shoe-length</name>
    <message>
        <source>A shoe is ten counts, for A, 2 to 9 and T, but %1 has %2.</source>
        <translation>シューは A、2〜9、T の 10 個の枚数で指定しますが、%1 は %2 個です。</translation>
    </message>
</context>
<context>
    <name>shoe-runs-out</name>
    <message>
        <source>The shoe %1 can run out within a round: its cards add up to %2 points, and a round under these rules can take %3. Add cards, or allow fewer split hands.</source>
        <translation>シュー %1 は、ラウンドの途中でカードが尽きるおそれがあります。カードの合計は %2 点ですが、このルールでは 1 ラウンドに %3 点まで使います。カードを増やすか、スプリットの上限を下げてください。</translation>
    </message>
</context>
<context>
    <name>short-hand</name>
    <message>
        <source>The hand %1 needs at least two cards.</source>
        <translation>ハンド %1 には 2 枚以上のカードが必要です。</translation>
    </message>
</context>
<context>
    <name>shorthand</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>high</source>
        <translation>ハイ</translation>
    </message>
    <message>
        <source>low</source>
        <translation>ロー</translation>
    </message>
    <message>
        <source>open</source>
        <translation>オープン</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>インサイド</translation>
    </message>
    <message>
        <source>%1 (wild)</source>
        <translation>%1（ワイルド入り）</translation>
    </message>
    <message>
        <source>%1 with a wild card</source>
        <translation>ワイルド入りの%1</translation>
    </message>
    <message>
        <source>%1 wild RF</source>
        <translation>%1 WRF</translation>
    </message>
    <message>
        <source>%1 to a %2</source>
        <translation>%2狙いの %1 枚</translation>
    </message>
</context>
<context>
    <name>simulated-shoe</name>
    <message>
        <source>A simulated shoe holds %1 to %2 cards, and this has %3.</source>
        <translation>シミュレーションできるシューは %1〜%2 枚ですが、このシューは %3 枚です。</translation>
    </message>
</context>
<context>
    <name>size-comma</name>
    <message>
        <source>%1 may be one size or two. Write decimals with a point.</source>
        <translation>%1 が 1 つのサイズか 2 つのサイズか判断できません。小数点はピリオドで書いてください。</translation>
    </message>
</context>
<context>
    <name>size-needed</name>
    <message>
        <source>%1 Give its size in percent of the pot.</source>
        <translation>%1サイズをポット比（%）で指定してください。</translation>
    </message>
</context>
<context>
    <name>solve-too-large</name>
    <message>
        <source>This solve needs %1 MB of memory, and the limit is %2 MB.</source>
        <translation>この解析結果には %1 MB のメモリが必要ですが、上限は %2 MB です。</translation>
    </message>
</context>
<context>
    <name>stray-condition</name>
    <message>
        <source>This kind of hand cannot have this condition.</source>
        <translation>この種類の役に、この条件は付けられません。</translation>
    </message>
</context>
<context>
    <name>study-damaged</name>
    <message>
        <source>The study &quot;%1&quot; is damaged (%2). It was left as it is.</source>
        <translation>集合分析「%1」は壊れています（%2）。ファイルは変更していません。</translation>
    </message>
</context>
<context>
    <name>study-gone</name>
    <message>
        <source>The study &quot;%1&quot; was deleted, moved or replaced while it was in use. Its flops are not there any more.</source>
        <translation>集合分析「%1」は、使用中に削除、移動、または置き換えられました。この場所にフロップは残っていません。</translation>
    </message>
</context>
<context>
    <name>study-locked</name>
    <message>
        <source>The study &quot;%1&quot; is locked by another program. Try again when that is done.</source>
        <translation>集合分析「%1」は、ほかのプログラムがロックしています。その処理が終わってから、もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>study-not-solved</name>
    <message>
        <source>This takes a study that was solved here. One of reports or of equities alone has no game to solve.</source>
        <translation>このアプリで解析した集合分析が必要です。レポートやエクイティだけの集合分析には、解析するゲームがありません。</translation>
    </message>
</context>
<context>
    <name>study-unavailable</name>
    <message>
        <source>The study &quot;%1&quot; could not be read or written (%2).</source>
        <translation>集合分析「%1」を読み書きできませんでした（%2）。</translation>
    </message>
    <message>
        <source>%1 Its finished flops are safe.</source>
        <translation>%1完了したフロップは失われていません。</translation>
    </message>
</context>
<context>
    <name>summary-row</name>
    <message>
        <source>The row has no turn card, and was passed over as a summary.</source>
        <translation>この行にはターンがないため、集計行として読み飛ばしました。</translation>
    </message>
</context>
<context>
    <name>tag-count</name>
    <message>
        <source>A count is ten tags, for A, 2 to 9 and T, but %1 has %2.</source>
        <translation>カウントは A、2〜9、T の 10 個のタグで指定しますが、%1 は %2 個です。</translation>
    </message>
</context>
<context>
    <name>target-too-large</name>
    <message>
        <source>There are too many bankrolls to follow exactly. Try fewer hands or a lower target.</source>
        <translation>計算する枚数の範囲が広すぎます。ゲーム数を減らすか、目標を下げてください。</translation>
    </message>
</context>
<context>
    <name>target-too-low</name>
    <message>
        <source>The target must be above the bankroll.</source>
        <translation>目標には資金より大きい枚数を入力してください。</translation>
    </message>
</context>
<context>
    <name>texture</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>paired</source>
        <translation>ペアあり</translation>
    </message>
    <message>
        <source>unpaired</source>
        <translation>ペアなし</translation>
    </message>
    <message>
        <source>monotone</source>
        <translation>モノトーン</translation>
    </message>
    <message>
        <source>two-tone</source>
        <translation>ツートーン</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>レインボー</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>コネクトあり</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>コネクトなし</translation>
    </message>
    <message>
        <source>%1-high</source>
        <translation>%1 ハイ</translation>
    </message>
</context>
<context>
    <name>title-flop-differs</name>
    <message>
        <source>The title has the flop %1, but the rows are read for %2.</source>
        <translation>表題のフロップは %1 ですが、%2 として読み込みました。</translation>
    </message>
</context>
<context>
    <name>too-large</name>
    <message>
        <source>The input is larger than the limit of %1 MB.</source>
        <translation>入力が上限の %1 MB を超えています。</translation>
    </message>
</context>
<context>
    <name>too-many-factors</name>
    <message>
        <source>There can be at most %1 factors of your own.</source>
        <translation>自作ファクターは %1 個までです。</translation>
    </message>
</context>
<context>
    <name>too-many-locks</name>
    <message>
        <source>There are more than %1 locks.</source>
        <translation>ロックが %1 件を超えています。</translation>
    </message>
</context>
<context>
    <name>too-many-nodes</name>
    <message>
        <source>The tree is too large: it has more than %1 decisions for one runout. Cut raise sizes or bet sizes, or make raises larger.</source>
        <translation>ツリーが大きすぎます。1 つのランアウトあたりの判断が %1 を超えています。レイズやベットのサイズの種類を減らすか、レイズを大きくしてください。</translation>
    </message>
</context>
<context>
    <name>too-many-parts</name>
    <message>
        <source>The file joins more than %1 reports.</source>
        <translation>1 つのファイルに入れられるレポートは %1 個までです。</translation>
    </message>
</context>
<context>
    <name>too-many-ranges</name>
    <message>
        <source>The file has more than %1 ranges.</source>
        <translation>ファイル内のレンジが %1 個を超えています。</translation>
    </message>
</context>
<context>
    <name>too-many-rows</name>
    <message>
        <source>The table takes up to %1 rows of your own.</source>
        <translation>追加できるのは %1 行までです。</translation>
    </message>
</context>
<context>
    <name>too-many-sizes</name>
    <message>
        <source>%1 has more than %2 sizes.</source>
        <translation>%1 のサイズが %2 個を超えています。</translation>
    </message>
</context>
<context>
    <name>too-wide</name>
    <message>
        <source>The report has more than %1 columns.</source>
        <translation>レポートの列が %1 列を超えています。</translation>
    </message>
</context>
<context>
    <name>tree-too-large</name>
    <message>
        <source>This tree needs %1 MB of memory, and the limit is %2 MB. Cut bet sizes or raises, narrow the ranges, or raise the limit.</source>
        <translation>このツリーには %1 MB のメモリが必要ですが、上限は %2 MB です。ベットやレイズの種類を減らすか、レンジを狭めるか、上限を上げてください。</translation>
    </message>
    <message>
        <source>%1 With %2, it needs %3 MB.</source>
        <translation>%1%2と %3 MB になります。</translation>
    </message>
</context>
<context>
    <name>turn-on-flop</name>
    <message>
        <source>%1 is on the flop %2, so it cannot have values.</source>
        <translation>%1 はフロップ %2 にあるカードなので、値を持てません。</translation>
    </message>
</context>
<context>
    <name>turns-unreached</name>
    <message>
        <source>IP hardly ever calls the flop, so play on the turn is unsolved and its measures mean little.</source>
        <translation>IP がフロップでほとんどコールしないため、ターンのプレイは解析できておらず、指標は参考になりません。</translation>
    </message>
    <message>
        <source>This line hardly ever reaches the turn, so play there is unsolved and its measures mean little.</source>
        <translation>このラインはほとんどターンに進まないため、ターンのプレイは解析できておらず、指標は参考になりません。</translation>
    </message>
</context>
<context>
    <name>two-pays</name>
    <message>
        <source>A line has either pay or wheel_times, not both.</source>
        <translation>1 つの役に pay と wheel_times の両方は指定できません。</translation>
    </message>
</context>
<context>
    <name>two-weights</name>
    <message>
        <source>%1 is listed with weights %2 and %3.</source>
        <translation>%1 が、重み %2 と %3 で重複しています。</translation>
    </message>
</context>
<context>
    <name>type</name>
    <message>
        <source>a number without quotation marks</source>
        <translation>引用符のない数値</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波かっこで囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>オブジェクトのリスト</translation>
    </message>
</context>
<context>
    <name>unfinished-line</name>
    <message>
        <source>A line cannot end with one check. Add IP&apos;s move: x,x or a bet such as x,b33.</source>
        <translation>チェック 1 回でラインを終えることはできません。x,x や x,b33 のように、IP のアクションを加えてください。</translation>
    </message>
</context>
<context>
    <name>unfinished-study</name>
    <message>
        <source>The study is unfinished. Flops still waiting: %1.</source>
        <translation>集合分析は未完了です。残りは %1 フロップです。</translation>
    </message>
</context>
<context>
    <name>unit</name>
    <message>
        <source>bb</source>
        <translation>bb</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>チップ</translation>
    </message>
</context>
<context>
    <name>unknown-choice</name>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 は次のどれにも当てはまりません：%2</translation>
    </message>
</context>
<context>
    <name>unknown-encoding</name>
    <message>
        <source>%1 is not the name of an encoding, such as UTF-8, UTF-16LE, Shift_JIS or windows-1252.</source>
        <translation>%1 という文字コードはありません。UTF-8、UTF-16LE、Shift_JIS、windows-1252 などを指定してください。</translation>
    </message>
</context>
<context>
    <name>unknown-field</name>
    <message>
        <source>%1 is not a field here. The fields are: %2.</source>
        <translation>%1 という項目はありません。使える項目：%2</translation>
    </message>
</context>
<context>
    <name>unknown-input</name>
    <message>
        <source>There is no input of this name.</source>
        <translation>この名前の入力項目はありません。</translation>
    </message>
</context>
<context>
    <name>unread-input</name>
    <message>
        <source>First mend the input that is marked in red: %1</source>
        <translation>先に、赤く表示された入力を直してください：%1</translation>
    </message>
</context>
<context>
    <name>unread-ranges</name>
    <message>
        <source>Other ranges in the file that cannot be read: %1. Choose one to see why.</source>
        <translation>このファイルには、読み取れないレンジがほかに %1 個あります。選ぶと理由を表示します。</translation>
    </message>
</context>
<context>
    <name>unread-size</name>
    <message>
        <source>No bet size can be read from %1, the header of column %2.</source>
        <translation>%2 列目の見出し %1 から、ベットサイズを読み取れません。</translation>
    </message>
</context>
<context>
    <name>weight-count</name>
    <message>
        <source>A list of weights needs 1,326 of them, one for each hand, but this has %1.</source>
        <translation>重みのリストには全ハンド分の 1,326 個が必要ですが、%1 個あります。</translation>
    </message>
</context>
<context>
    <name>weight-of-one</name>
    <message>
        <source>%1 has no weight, and counts as 1.</source>
        <translation>%1 には重みがないため、1 とします。</translation>
    </message>
</context>
<context>
    <name>weight-overridden</name>
    <message>
        <source>%1 gives a new weight to hands that already have one. The later weight counts here; in postflop-solver the first does.</source>
        <translation>%1 は、すでに重みのあるハンドに別の重みを指定しています。ここでは後の指定が有効ですが、postflop-solver では先の指定が有効です。</translation>
    </message>
</context>
<context>
    <name>weights-too-small</name>
    <message>
        <source>The hands that can meet have weights too small to solve.</source>
        <translation>対戦しうるハンドの重みが小さすぎて、解析できません。</translation>
    </message>
</context>
<context>
    <name>weights-unlike</name>
    <message>
        <source>Other weights have a percent sign, and that of %1 has none. Write them all alike.</source>
        <translation>ほかの重みには % が付いていますが、%1 の重みには付いていません。表記をそろえてください。</translation>
    </message>
</context>
<context>
    <name>which-weights</name>
    <message>
        <source>Columns %1 and %2 both hold numbers. Head the weights&apos; column &quot;weight&quot;, and write decimals with a point.</source>
        <translation>%1 列目と %2 列目の両方に数値があります。重みの列に「重み」という見出しを付け、小数点はピリオドで書いてください。</translation>
    </message>
</context>
<context>
    <name>write-failed</name>
    <message>
        <source>The file could not be written: %1</source>
        <translation>ファイルに書き込めませんでした：%1</translation>
    </message>
</context>
<context>
    <name>wrong-format</name>
    <message>
        <source>This is another kind of file: its format is not %1.</source>
        <translation>別の種類のファイルです。形式が %1 ではありません。</translation>
    </message>
</context>
<context>
    <name>wrong-type</name>
    <message>
        <source>%1 should be %2.</source>
        <translation>%1 は%2にしてください。</translation>
    </message>
</context>
</TS>
