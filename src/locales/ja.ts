// Japanese. Model-written, and not yet read by a native speaker.
import type { Translation, Who } from '../i18n/messages.js';
import { addTranslation } from '../i18n/registry.js';

const japanese: Translation = ({ list, number }) => {
  const chips = (count: number): string => `チップ${number(count)}枚`;
  const counters = (count: number): string => `コマ${number(count)}個`;
  const names = (seats: Who[]): string => list(seats.map((who) => who.name));
  const lastChipWins = '最後のチップを払った人がポットをもらいます。';

  return {
    title: 'ヘルプ・ユア・ネイバー',
    you: 'あなた',
    ignored: (attribute) => `${attribute} は無視されました：`,

    roll: 'ふる',
    start: 'スタート',
    pause: '一時停止',
    playAgain: 'もう一度',
    nextRound: '次の回へ',
    pick: (picked) => `${picked}を選ぶ`,
    claim: '取る',
    speed: '速さ',
    speeds: { slow: '遅い', normal: '普通', fast: '速い', instant: '最速' },
    autoplay: '自動',
    turnOf: (who) => `${who.name}の番`,

    unfinished: 'とちゅうのゲームがあります。',
    continue: 'つづける',
    newGame: '新しいゲーム',
    giveUp: 'このゲームをやめますか？',
    keepPlaying: 'やめない',
    copyLink: 'リンクをコピー',
    link: 'このゲームへのリンク',
    linkCopied: 'リンクをコピーしました。',
    copyThisLink: 'このリンクをコピーしてください。',
    close: 'とじる',

    person: '人',
    computer: 'コンピューター',
    pot: 'ポット',
    centre: '中央',
    inHand: '手元',
    perRoll: '1投で',
    lastOne: 'あと1つ！',
    owns: (numbers) => `持ち番号：${numbers}`,
    shows: (cards) => `表のカード：${cards}`,
    courtCards: ['J', 'Q'],
    chips,
    counters,
    ways: (count) => `${number(count)}通り`,
    round: (round, rounds) => `${rounds}回戦中${round}回目`,
    score: '得点',
    left: '残り',
    standings: '順位',

    goals: {
      payAll: 'チップをなくせば勝ち。',
      keepChips: 'チップがなくなると負け。',
      coverAll: 'カードを全部伏せれば勝ち。',
      potAll: 'コマを全部皿に入れれば勝ち。',
      emptyPot: '皿を空にすれば勝ち。',
    },
    drafting: '順番に数を選びます。出方が多いほど有利です。',
    picked: (who, picked) => `${who.name}が${picked}を選びました。`,
    dealt: (hands) => `配られた数：${hands}。`,
    rollOff: (throws) => `順番決め：${throws}。`,
    goesFirst: (who) => `${who.name}から始めます。`,
    rolled: (who, numbers) => `${who.name}の目は${numbers}。`,
    nothing: '何も動きません。',
    ownsAndPays: (who, owned, count) => `${owned}を持つ${who.name}が${chips(count)}を払います。`,
    paysRoller: (who, owned, count, roller) => `${owned}を持つ${who.name}が${roller.name}に${chips(count)}を払います。`,
    pays: (who, count) => `${who.name}が${chips(count)}を払います。`,
    pots: (who, count) => `${who.name}が${counters(count)}を入れます。`,
    unpots: (who, count) => `${who.name}が${counters(count)}を出します。`,
    takes: (who, count) => `${who.name}が中央の${counters(count)}を取ります。`,
    antes: (who, count) => `${who.name}が中央に${counters(count)}を置きます。`,
    mayClaim: (who, count) => `${who.name}は${counters(count)}を取れます。`,
    missed: (who, count) => `${who.name}は${counters(count)}を取り逃しました。`,
    covers: (who, card) => `${who.name}が${card}を伏せます。`,
    isHelped: (who, card) => `おかげで${who.name}が${card}を伏せます。`,
    mustTurnBack: (who) => `${who.name}はカードを1枚、表にもどします。`,
    uncovers: (who, card) => `${who.name}が${card}を表にもどしました。`,
    rollsAgain: (who) => `だから${who.name}がもう一度ふります。`,
    getsDice: (who) => `だから次は${who.name}がふります。`,
    settled: (count) => `ほかの人が${chips(count)}を払います。`,
    wins: (seats, pot) => `${names(seats)}の勝ち！${pot ? `${chips(pot)}を獲得。` : ''}`,
    loses: (who) => `${who.name}はチップがなくなり、負けです。`,
    winsSet: (seats) => `${names(seats)}の総合優勝！`,

    panels: { log: '経過', odds: '確率', rules: 'ルール', record: '成績', settings: '設定' },

    chanceToWin: '勝つ確率',
    chanceToLose: '負ける確率',
    exact: '正確な計算です。',
    estimated: '多数の試行による概算です。',
    working: '計算中…',
    pace: (rolls) => `${rolls}投ごとに1つ減る`,
    trend: '確率の動き',
    trendOf: (name, from, to) => `${name}は${from}から${to}`,
    diceTable: 'サイコロは公平？',
    diceColumns: ['目', '出方', '確率', '持ち主', '実際', '予想'],
    diceNote: '短いゲームでは、公平なサイコロでも予想から大きくずれます。',

    record: {
      games: 'ゲーム数',
      wins: '勝ち数',
      biggestPot: '最大ポット',
      note: 'この端末での、コンピューターとの対戦成績です。',
      notStored: 'この端末には何も保存されません。ページを閉じると成績は消えます。',
      reset: '成績を消す',
      sure: 'この成績を0にもどしますか？ 元にはもどせません。',
      keep: 'のこす',
    },
    recordOf: (game) => `あなたの成績：${game}`,
    notCounted: {
      people: 'このゲームは記録されません。記録は1人でコンピューターと遊んだときだけです。',
      staged: 'このゲームは記録されません。配り方、チップ、または目が決められていました。',
      loaded: 'このゲームは記録されません。リンクかコードから開いたゲームです。',
      undone: 'このゲームは記録されません。手をもどしました。',
    },
    tally: 'このテーブルでの勝ち数',

    games: {
      'two-dice': [
        'サイコロ2個',
        '2から12の合計には、それぞれ持ち主が1人います。順番にサイコロを2個ふります。だれがふっても、出た合計の持ち主がチップを1枚払います。',
        `チップはポットに入ります。${lastChipWins}`,
      ],
      'three-dice': [
        'サイコロ3個',
        '1から6の目をみんなで分けて持ちます。順番にサイコロを3個ふります。だれがふっても、自分の目が1つ出るごとにチップを1枚ポットに払います。',
        lastChipWins,
      ],
      'card-and-dice': [
        'カードとサイコロ',
        '順番にサイコロを2個ふり、合計と同じカードを伏せます（Jは11、Qは12）。すでに伏せてあれば、そのカードが表になっている次の人が伏せます。全部伏せた人がポットをもらいます。その前に、ほかの人は表のカード1枚につきチップを1枚払います。',
        '7を出した人はチップを1枚払います。',
      ],
      counters: [
        'コマ',
        '1から6の目をみんなで分けて持ちます。順番にサイコロを2個ふります。だれがふっても、自分の目が1つ出るごとにコマを1個動かします。',
        'コマは手元から自分の皿に入れます。全部入れたら勝ちです。',
      ],
    },
    houseRules: {
      'doubles-pay-double': ['ぞろ目は2倍', 'ぞろ目ではチップを2枚払います。'],
      'pay-roller': [
        'ふった人に払う',
        'チップはふった人に渡します。最初になくなった人が負けで、ほかの全員が勝ちです。',
      ],
      'keep-seven': ['7も使う', '7もふつうのカードで、支払いはありません。'],
      'seven-turns-back': [
        '7でもどす',
        '7が出たら、伏せたカードを1枚選んで表にもどします。伏せたカードがなければチップを1枚払います。',
      ],
      'roll-again': ['もう一度ふる', '自分のカードを伏せたら、もう一度ふります。'],
      'helped-rolls': ['助けられた人がふる', 'あなたの目で助けられた人が、次にふります。'],
      reverse: ['逆回し', 'コマは自分の皿から取り出していきます。空にしたら勝ちです。'],
      'pass-the-pot': ['中央の皿', 'ぞろ目を出したら中央のコマを自分の皿に移し、新しく場代を出します。'],
      claim: ['申告制', '次にふられる前に「取る」を押さないと、コマは動きません。'],
      'no-ties': ['引き分けなし', '同時に上がるときは、ふった人から数えて最初の人だけが勝ちます。'],
      'finish-round': ['一巡まで続ける', '全員が同じ回数ふるまで続け、それまでに上がった人全員が勝ちます。'],
    },
    terms: {
      pot: ['ポット', '勝った人がもらう、中央のチップ。'],
      ways: ['出方', '36通りのうち、その合計になる数。7は6通り、12は1通り。'],
      blank: ['はずれ', '持ち主のいない目。'],
      neighbor: ['となりの人', 'あなたの目を使える次の人。'],
      ownPot: ['自分の皿', '自分の席にある皿。'],
      double: ['ぞろ目', '2個のサイコロが同じ目。'],
      ante: ['場代', '中央に置くコマ。'],
    },
    sharedWin: '同じ1投で上がった人は、勝ちを分け合います。',
    set: (rounds, scoring) => `${number(rounds)}回戦の得点で総合優勝を決めます。得点：${scoring}。`,

    settings: {
      variant: 'ゲーム',
      seats: '席の数',
      humans: '人の数',
      names: '名前',
      chips: 'チップ',
      deal: '配り方',
      rules: '追加ルール',
      rounds: '回戦数',
      scoring: '得点',
      apply: 'この設定で始める',
    },
    seat: (seat) => `席${seat}`,
    deals: { balanced: 'ほぼ均等', random: 'ランダム', even: '均等', draft: '自分で選ぶ' },
    scorings: { wins: '勝った回数', chips: 'チップの収支' },
  };
};

addTranslation('ja', japanese);

export default japanese;
