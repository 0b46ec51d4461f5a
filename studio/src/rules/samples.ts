// Holds the rules of the examples and of the help. Each is a recipe of docs/cookbook.md.

import { language } from "../ui/words";

const SAMPLES = {
  cube: {
    es: "inicio (1,1,1); v -> w para w en vecinos(cubo, v)",
    en: "start (1,1,1); v -> w for w in neighbours(cube, v)",
  },
  ruin: {
    es: "inicio 3; x -> x + 1 probabilidad 2/5; x - 1 probabilidad 3/5",
    en: "start 3; x -> x + 1 probability 2/5; x - 1 probability 3/5",
  },
  tours: {
    es: "x -> x + 1; x + 3; módulo n; sin repetir",
    en: "x -> x + 1; x + 3; modulo n; no repeats",
  },
  total: {
    es: "inicio {}; U -> U + {k} para k en (1..6) - U; gana si suma(U) >= 13",
    en: "start {}; U -> U + {k} for k in (1..6) - U; win if sum(U) >= 13",
  },
  domineering: {
    es: "jugadores Vertical, Horizontal\ninicio (1..4)^2\nlibres ->\nVertical: libres - {p, p + (1,0)} para p en libres si p + (1,0) en libres\nHorizontal: libres - {p, p + (0,1)} para p en libres si p + (0,1) en libres",
    en: "players Upright, Flat\nstart (1..4)^2\nfree ->\nUpright: free - {p, p + (1,0)} for p in free if p + (1,0) in free\nFlat: free - {p, p + (0,1)} for p in free if p + (0,1) in free",
  },
  coins: {
    es: "inicio (4, 7, 2, 9, 5, 2); t -> t[2..|t|] si |t| > 0 anota t[1]; t[1..|t|-1] si |t| > 0 anota t[|t|]",
    en: "start (4, 7, 2, 9, 5, 2); t -> t[2..|t|] if |t| > 0 score t[1]; t[1..|t|-1] if |t| > 0 score t[|t|]",
  },
};

export function sampleRule(name: keyof typeof SAMPLES): string {
  return SAMPLES[name][language()];
}
