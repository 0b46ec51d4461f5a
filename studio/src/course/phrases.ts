// Turns the words in which a pupil states a pattern into the rule language.

const SUBJECT = String.raw`((?:[\w()|]+\s*[-+*]\s*)*[\w()|]+)`;
const IS = String.raw`(?:es|sea|is|son|are)`;
const MULTIPLE = String.raw`(?:(?:un |a )?(?:multiplos? de(?:l)?|multiples? of)|divisibles? (?:entre|por|by))`;
const LIST = String.raw`(\d+(?:\s*(?:,|o|u|y|or|and|, or)\s*\d+)*)`;
const REMAINDER = String.raw`(?:dejan?|dan?|tienen?|leaves?|has|have|gives?) (?:un |el |a )?(?:residuo|resto|remainder)s?(?: de| of)? ${LIST}`;
const DIVIDED = String.raw`(?:(?:al dividir(?:se|los?)? |dividido )?(?:entre|por)|(?:when divided|on division|divided) by|modulo|mod) (\d+)`;
const NUMBER_WORDS = [
  "cero uno dos tres cuatro cinco seis siete ocho nueve diez",
  "zero one two three four five six seven eight nine ten",
].map((words) => words.split(" "));

const SIGNS = [String.raw`[.!¡¿?]+$|^[¡¿]`, ""] as const;
const FILLER =
  /\b(?:pierden?|pierdes|you lose|llega a|reaches|cuando|when(?= (?!divided))|todos|todas|all|los|las|the|numeros?|numbers?|montones|heaps|puntos|points|casillas|donde|where|creo|i think|que|that|which)\b/g;

/** Returns other ways to say what the main rewritings know. They come first, since they need the filler words. */
function synonyms(first: string, second: string): [string, string][] {
  const byDivision = String.raw`(?:al dividir(?:lo| ${first})? entre|when (?:you )?divided?(?: it| ${first})? by) (\d+)`;
  return [
    [String.raw`\b(?:el |the )?(?:numero de |number of )?(?:las )?(?:fichas|counters)\b|\bit(?='s| is)`, first],
    [String.raw`(?<=${first})'s\b`, " is"],
    [String.raw`\b(?:columnas?|columns?) (pares|impares)|\b(even|odd) columns?`, `${first} is $1$2`],
    [String.raw`\b(?:filas?|rows?) (pares|impares)|\b(even|odd) rows?`, `${second} is $1$2`],
    [String.raw`\b(?:la|el) (${first}|${second})\b`, "$1"],
    [String.raw` (?:y|and) (?:${first}|${second}) (?:${IS} )?(?:cualquiera|anything)$`, ""],
    [String.raw`\b(${first}|${second}) (?:mas|plus) (?=${first}\b|${second}\b)`, "$1 + "],
    [String.raw`\b(${first}|${second}) (?:menos|minus) (?=${first}\b|${second}\b)`, "$1 - "],
    [String.raw`\b(${first}|${second}) ?=? ?(par|impar|even|odd)\b`, "$1 is $2"],
    [String.raw`\b(?:add up to|suman) (?:an? |un )?(?:numero )?(par|impar|even|odd)\b`, "sum is $1"],
    [String.raw`^${first} (?:y|e|and) ${second} (?=sum is)`, ""],
    [String.raw`\blos 2\b`, "ambos"],
    [String.raw`(?<=${MULTIPLE} \d+ )(?:y|and) (?:el |the )?(\d+)$`, `or ${first} = $1`],
    // "The multiples of 5 and the odd numbers" are two lists, and "n is a multiple of 5 and odd" is two tests.
    [String.raw`(?<!\b${IS}\b.*) (?:y|and) (?=(?:los |the )?(?:multiplos|multiples|pares|impares|que)\b)`, " or "],
    [
      String.raw`\bde (\d+) en \1\b|\btabla del (\d+)|\b(\d+) times table|\bcounting by (\d+)s?`,
      "multiples of $1$2$3$4",
    ],
    [String.raw`^la (?=multiples)`, ""],
    [String.raw`\bse pueden? dividir entre|\b(?:you can divide (?:it|${first})|can be divided) by`, "is divisible by"],
    [String.raw`\b(\d+) (?:mas que|more than) (${MULTIPLE} \d+)`, "$2 + $1"],
    [String.raw`\b(\d+) (?:menos que|less than) (${MULTIPLE} \d+)`, "$2 - $1"],
    [String.raw`\bno sobra nada\b|\bnothing (?:is )?left over\b`, "sobra 0"],
    [
      String.raw`\b(?:sobran?|(?:el |the )?(?:residuo|remainder) ${IS}) ${LIST}|\b${LIST} (?:is )?left over`,
      "has remainder $1$2",
    ],
    [String.raw`^${byDivision},? (.*)$`, "$2 mod $1"],
    [byDivision, "mod $1"],
    [String.raw`\b(?:terminan?|acaban?|ends?) (?:en|in|with) ${LIST}`, "has remainder $1 mod 10"],
    [String.raw`^(\d+)${first}(?= ?[-+] ?\d+$|$)`, "$1k"],
  ];
}

/** Returns the text as a test in these letters. What is already such a test keeps its meaning. */
export function asTest(typed: string, names: string[]): string {
  const [first = "n", second = first] = names;
  const isPair = names.length === 2;
  const both = String.raw`(?:${first} (?:y|e|and) ${second}|${second} (?:y|e|and) ${first})`;
  const lead = String.raw`(^|\b(?:y|o|and|or) (?!${IS}|no |dej|da |leave|tiene|has ))`;
  const rewritings: [string, string][] = [
    [String.raw`^(?:si|if) (?!.*\b(?:then|entonces)\b)`, ""],
    [String.raw`\b(par|impar|primo|cuadrado)(?:es|s)\b`, "$1"],
    [String.raw`\b(even|odd|prime|square)s\b`, "$1"],
    [String.raw`\b(potencia|power)s\b`, "$1"],
    [String.raw`\bnon(?:es)?\b`, "impar"],
    [String.raw`\bisn't\b`, "is not"],
    [String.raw`\b${IS} (?:igual a|equal to)\b|\bequals\b`, "="],
    [String.raw`\b${IS} (?:mayor|greater|larger|more)(?: than| a)?\b`, ">"],
    [String.raw`\b${IS} (?:menor|less|smaller)(?: than| a)?\b`, "<"],
  ];
  if (isPair) {
    rewritings.push(
      [
        String.raw`\b(?:la |su |their )?(?:suma(?: de)?|sum(?: of)?)(?: ${both}| coordenadas| coordinates)?(?= ${IS}| no | dej| leave)`,
        `${first} + ${second}`,
      ],
      [
        String.raw`\b(?:la |su |their )?(?:diferencia|resta|difference)(?= ${IS}| no | dej| leave)`,
        `${first} - ${second}`,
      ],
      [String.raw`(?:${both} |ambos |both |2 )?(?:${IS} )?(?:iguales|equal|same size)$`, `${first} = ${second}`],
      [
        String.raw`(?:${both} )?(?:tienen |have )?(?:la )?(?:misma paridad|same parity)`,
        `${first} + ${second} is even`,
      ],
      [
        String.raw`(?:${both} (?:${IS} )(?:ambos |both )?|(?:ambos|ambas|both|^2) (?:${IS} )?)(par|impar|even|odd|${MULTIPLE} \d+)`,
        `(${first} is $1 and ${second} is $1)`,
      ],
    );
  } else {
    rewritings.push(
      [
        String.raw`${lead}(no |not )?(?:${IS} )?(${MULTIPLE}|(?:par|impar|even|odd|primo|prime|cuadrado|square|potencia|power)\b)`,
        `$1$2${first} is $3`,
      ],
      [String.raw`^(?:${IS} )?(?=${REMAINDER})`, `${first} `],
      [String.raw`^(?:con |with )?(?=(?:residuo|remainder))`, `${first} has `],
      [String.raw`^(?:${first} ?= ?)?(\d+)k$`, `${first} = 0 mod $1`],
      [String.raw`^(?:${first} ?= ?)?(\d+)k ?(?:\+|(-)) ?(\d+)$`, `${first} = $2$3 mod $1`],
    );
  }
  rewritings.push(
    [String.raw`\b(?:no ${IS}|${IS} not) ${MULTIPLE} (\d+)`, "!= 0 mod $1"],
    [String.raw`\b${IS} ${MULTIPLE} (\d+),? (?:mas|plus|\+) ?(\d+)`, "= $2 mod $1"],
    [String.raw`\b${IS} ${MULTIPLE} (\d+),? (?:menos|minus|-) ?(\d+)`, "= -$2 mod $1"],
    [String.raw`\b${IS} ${MULTIPLE} (\d+)`, "= 0 mod $1"],
  );

  const plain = typed
    .normalize("NFD")
    .replace(/(?<=\p{L})\p{M}/gu, "")
    .normalize()
    .replace(/\p{L}+/gu, (word) => {
      const lower = word.toLowerCase();
      const value = Math.max(...NUMBER_WORDS.map((words) => words.indexOf(lower)));
      return names.includes(word) ? word : value < 0 ? lower : String(value);
    });
  const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();
  return [SIGNS, ...synonyms(first, second), [FILLER.source, " "] as const, ...rewritings]
    .reduce((text, [from, to]) => tidy(text.replace(new RegExp(from, "g"), to)), tidy(plain))
    .replace(
      new RegExp(`${SUBJECT} ${REMAINDER} ${DIVIDED}`, "g"),
      (_, subject: string, list: string, modulus: string) =>
        `(${subject}) % ${modulus} in {${list.match(/\d+/g)?.join(", ") ?? ""}}`,
    );
}
