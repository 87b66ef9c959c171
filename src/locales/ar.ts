// Arabic. Model-written, and not yet read by a native speaker.
import type { Translation, Who } from '../i18n/messages.js';
import { addTranslation } from '../i18n/registry.js';

const arabic: Translation = ({ list, number, plural }) => {
  // Sentences are built on nouns where they can be, as a verb would need each player's gender.
  const pieces = (count: number): string =>
    plural(count, { zero: 'لا قطع', one: 'قطعة واحدة', two: 'قطعتان', few: '# قطع', other: '# قطعة' });
  const names = (seats: Who[]): string => list(seats.map((who) => who.name));
  const moves =
    (what: string) =>
    (who: Who, count: number): string =>
      `${who.name}: ${pieces(count)} ${what}.`;
  const lastChipWins = 'ادفع قطعتك الأخيرة تربح الوعاء.';

  return {
    title: 'ساعد جارك',
    you: 'أنت',
    ignored: (attribute) => `تم تجاهل \u2066${attribute}\u2069:`,

    roll: 'ارمِ',
    start: 'ابدأ',
    pause: 'توقف',
    playAgain: 'العب مجددًا',
    nextRound: 'الجولة التالية',
    pick: (picked) => `اختر ${picked}`,
    claim: 'لي!',
    speed: 'السرعة',
    speeds: { slow: 'بطيئة', normal: 'عادية', fast: 'سريعة', instant: 'فورية' },
    autoplay: 'لعب تلقائي',
    turnOf: (who) => (who.you ? 'دورك' : `دور ${who.name}`),

    unfinished: 'تركت هنا لعبة لم تنتهِ.',
    continue: 'متابعة',
    newGame: 'لعبة جديدة',
    giveUp: 'هل تترك هذه اللعبة؟',
    keepPlaying: 'واصل اللعب',
    copyLink: 'نسخ الرابط',
    link: 'رابط هذه اللعبة',
    linkCopied: 'تم نسخ الرابط.',
    copyThisLink: 'انسخ هذا الرابط.',
    close: 'إغلاق',

    person: 'شخص',
    computer: 'حاسوب',
    pot: 'الوعاء',
    centre: 'الوسط',
    inHand: 'في اليد',
    perRoll: 'للرمية',
    lastOne: 'الأخيرة!',
    owns: (numbers) => `الأرقام: ${numbers}`,
    shows: (cards) => `الأوراق المكشوفة: ${cards}`,
    courtCards: ['J', 'Q'],
    chips: pieces,
    counters: pieces,
    ways: (count) => plural(count, { one: 'طريقة', two: 'طريقتان', few: '# طرق', other: '# طريقة' }),
    round: (round, rounds) => `الجولة ${round} من ${rounds}`,
    score: 'النقاط',
    left: 'المتبقي',
    standings: 'الترتيب',

    goals: {
      payAll: 'تخلّص من قطعك لتفوز.',
      keepChips: 'حافظ على قطعك.',
      coverAll: 'اقلب كل أوراقك لتفوز.',
      potAll: 'ضع كل قطعك في صحنك لتفوز.',
      emptyPot: 'أفرغ صحنك لتفوز.',
    },
    drafting: 'اختاروا الأرقام بالدور. كلما زادت الطرق كان أفضل.',
    picked: (who, picked) => `${who.you ? 'اختيارك' : `اختيار ${who.name}`}: ${picked}.`,
    dealt: (hands) => `التوزيع: ${hands}.`,
    rollOff: (throws) => `قرعة البداية: ${throws}.`,
    goesFirst: (who) => (who.you ? 'الرمية الأولى لك.' : `الرمية الأولى عند ${who.name}.`),
    rolled: (who, numbers) => `${who.you ? 'رميتك' : `رمية ${who.name}`}: ${numbers}.`,
    nothing: 'لا شيء يتحرك.',
    ownsAndPays: (who, owned, count) =>
      `الرقم ${owned} ${who.you ? 'عندك' : `عند ${who.name}`}: ${pieces(count)} إلى الوعاء.`,
    paysRoller: (who, owned, count, roller) =>
      `الرقم ${owned} ${who.you ? 'عندك' : `عند ${who.name}`}: ${pieces(count)} ${roller.you ? 'إليك' : `إلى ${roller.name}`}.`,
    pays: moves('إلى الوعاء'),
    pots: moves('إلى الصحن'),
    unpots: moves('من الصحن'),
    takes: moves('من الوسط'),
    antes: moves('إلى الوسط'),
    mayClaim: moves('بانتظار المطالبة'),
    missed: moves('بلا مطالبة'),
    covers: (who, card) => `تُقلب الورقة ${card} ${who.you ? 'عندك' : `عند ${who.name}`}.`,
    isHelped: (who, card) => `مساعدة للجار: تُقلب الورقة ${card} ${who.you ? 'عندك' : `عند ${who.name}`}.`,
    mustTurnBack: (who) => `${who.you ? 'عليك' : `على ${who.name}`} كشف ورقة من جديد.`,
    uncovers: (who, card) => `تُكشف الورقة ${card} من جديد ${who.you ? 'عندك' : `عند ${who.name}`}.`,
    rollsAgain: (who) => `لذا يبقى النرد ${who.you ? 'معك' : `مع ${who.name}`}.`,
    getsDice: (who) => `لذا ينتقل النرد ${who.you ? 'إليك' : `إلى ${who.name}`}.`,
    settled: (count) => `على الآخرين ${pieces(count)}.`,
    wins: (seats, pot) => `الفوز: ${names(seats)}!${pot ? ` الجائزة ${pieces(pot)}.` : ''}`,
    loses: (who) => (who.you ? 'نفدت قطعك، فالخسارة لك.' : `نفدت قطع ${who.name}، وهذه خسارة.`),
    winsSet: (seats) => `الفوز بالمباراة: ${names(seats)}!`,

    panels: { log: 'السجل', odds: 'الفرص', rules: 'القواعد', record: 'نتائجك', settings: 'الإعدادات' },

    chanceToWin: 'فرصة الفوز',
    chanceToLose: 'احتمال الخسارة',
    exact: 'حساب دقيق.',
    estimated: 'تقريبي: من ألعاب تجريبية كثيرة.',
    working: 'جارٍ الحساب…',
    pace: (rolls) => `رميات لكل قطعة: ${rolls}`,
    trend: 'كيف تغيّرت الفرص',
    trendOf: (name, from, to) => `${name} من ${from} إلى ${to}`,
    diceTable: 'هل النرد عادل؟',
    diceColumns: ['الرمية', 'الطرق', 'الفرصة', 'عند', 'ظهر', 'المتوقع'],
    diceNote: 'في لعبة قصيرة يبتعد النرد العادل كثيرًا عن المتوقع.',

    record: {
      games: 'الألعاب',
      wins: 'مرات الفوز',
      biggestPot: 'أكبر وعاء',
      note: 'ألعابك ضد الحاسوب على هذا الجهاز.',
      notStored: 'لا يُحفظ شيء على هذا الجهاز، فتزول النتائج بإغلاق الصفحة.',
      reset: 'امسح النتائج',
      sure: 'هل تصفّر هذه النتائج؟ لا يمكن التراجع عن ذلك.',
      keep: 'أبقِها',
    },
    recordOf: (game) => `نتائجك: ${game}`,
    notCounted: {
      people: 'لا تُحسب هذه اللعبة: النتائج لشخص واحد ضد الحاسوب.',
      staged: 'لا تُحسب هذه اللعبة: التوزيع أو القطع أو النرد محدد مسبقًا.',
      loaded: 'لا تُحسب هذه اللعبة: فُتحت من رابط أو رمز.',
      undone: 'لا تُحسب هذه اللعبة: تم التراجع عن حركة.',
    },
    tally: 'مرات الفوز على هذه الطاولة',

    games: {
      'two-dice': [
        'نردان',
        'لكل مجموع من 2 إلى 12 صاحب واحد. ارموا نردين بالدور. يدفع صاحب المجموع قطعة، أيًّا كان الرامي.',
        `تذهب القطع إلى الوعاء. ${lastChipWins}`,
      ],
      'three-dice': [
        'ثلاثة أحجار نرد',
        'لكل لاعب بعض الأوجه من 1 إلى 6. ارموا ثلاثة أحجار بالدور. ادفع قطعة إلى الوعاء عن كل حجر يُظهر أحد أوجهك، أيًّا كان الرامي.',
        lastChipWins,
      ],
      'card-and-dice': [
        'أوراق ونرد',
        'ارمِ نردين واقلب ورقتك المطابقة للمجموع (J تساوي 11 وQ تساوي 12). إن كانت مقلوبة، قلبها أول لاعب بعدك ما زالت مكشوفة عنده. اقلب كل أوراقك لتربح الوعاء، بعد أن يدفع الآخرون قطعة عن كل ورقة مكشوفة.',
        'الرقم 7 يكلّف الرامي قطعة.',
      ],
      counters: [
        'القطع',
        'لكل لاعب بعض الأوجه من 1 إلى 6. ارموا نردين بالدور. حرّك قطعة عن كل حجر يُظهر أحد أوجهك، أيًّا كان الرامي.',
        'تنتقل القطع من يدك إلى صحنك. ضعها كلها لتفوز.',
      ],
    },
    houseRules: {
      'doubles-pay-double': ['الزوج بضعفين', 'الرمية الزوجية تكلّف قطعتين.'],
      'pay-roller': ['الدفع للرامي', 'تذهب القطع إلى الرامي. أول من تنفد قطعه يخسر، ويفوز الآخرون.'],
      'keep-seven': ['مع السبعة', 'الرقم 7 ورقة كغيرها ولا يكلّف شيئًا.'],
      'seven-turns-back': [
        'السبعة تكشف',
        'عند الرقم 7 تكشف من جديد ورقة تختارها من أوراقك المقلوبة. إن لم تكن لك ورقة مقلوبة دفعت قطعة.',
      ],
      'roll-again': ['ارمِ ثانية', 'إن قلبت ورقة من أوراقك رميت مرة أخرى.'],
      'helped-rolls': ['الجار يرمي', 'من تساعده رميتك يرمي بعدك.'],
      reverse: ['بالعكس', 'تبدأ القطع في صحنك وتخرج منه. أفرغه لتفوز.'],
      'pass-the-pot': ['تمرير الوعاء', 'بالرمية الزوجية تنقل الوسط إلى صحنك، ثم تدفع رهانًا جديدًا.'],
      claim: ['المطالبة', 'اضغط «لي!» قبل الرمية التالية، وإلا بقيت قطعك مكانها.'],
      'no-ties': ['بلا تعادل', 'إن أوشك أكثر من لاعب أن ينتهي معًا، فاز وحده أولهم بدءًا من الرامي.'],
      'finish-round': ['إكمال الدورة', 'يستمر اللعب حتى يتساوى الجميع في عدد الرميات، ويفوز كل من انتهى.'],
    },
    terms: {
      pot: ['الوعاء', 'القطع في الوسط، وهي للفائز.'],
      ways: ['الطرق', 'كم رمية من 36 تعطي المجموع: ست للرقم 7، وواحدة للرقم 12.'],
      blank: ['وجه فارغ', 'وجه لا يملكه أحد.'],
      neighbor: ['الجار', 'اللاعب التالي الذي تنفعه رميتك.'],
      ownPot: ['الصحن الخاص', 'الصحن عند مقعدك.'],
      double: ['رمية زوجية', 'النردان متماثلان.'],
      ante: ['الرهان', 'قطع توضع في الوسط.'],
    },
    sharedWin: 'من ينتهون في الرمية نفسها يتقاسمون الفوز.',
    set: (rounds, scoring) => `أعلى نتيجة تفوز بالمباراة. عدد الجولات: ${number(rounds)}. الحساب: ${scoring}.`,

    settings: {
      variant: 'اللعبة',
      seats: 'المقاعد',
      humans: 'الأشخاص',
      names: 'الأسماء',
      chips: 'القطع',
      deal: 'التوزيع',
      rules: 'قواعد إضافية',
      rounds: 'الجولات',
      scoring: 'الحساب',
      apply: 'ابدأ هذه اللعبة',
    },
    seat: (seat) => `المقعد ${seat}`,
    deals: { balanced: 'متوازن', random: 'عشوائي', even: 'متساوٍ', draft: 'بالاختيار' },
    scorings: { wins: 'الجولات الرابحة', chips: 'صافي القطع' },
  };
};

addTranslation('ar', arabic);

export default arabic;
