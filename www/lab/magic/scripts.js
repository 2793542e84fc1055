// JavaScript checkers, as text: the page shows them, and a worker compiles them.

export const EXAMPLE = `// a b c   Each is a number
// d e f   from 1 to 9.
// g h i
function isMagic(a,b,c, d,e,f, g,h,i) {
  if (e !== 5) return false;
  if (a + i !== 10) return false;
  if (b + h !== 10) return false;
  if (c + g !== 10) return false;
  if (d + f !== 10) return false;
  if (a + b + c !== 15) return false;
  if (a + d + g !== 15) return false;
  const all = [a,b,c, d,e,f, g,h,i];
  return new Set(all).size === 9;
}
`;

/** The Rust checker of that name, line for line. */
export const SUMS_FIRST = `function isMagic(a,b,c, d,e,f, g,h,i) {
  return a + b + c === 15
    && d + e + f === 15
    && g + h + i === 15
    && a + d + g === 15
    && b + e + h === 15
    && c + f + i === 15
    && a + e + i === 15
    && c + e + g === 15
    && countDigits([a,b,c, d,e,f, g,h,i]);
}

function countDigits(cells) {
  const counts = new Array(9).fill(0);
  for (const d of cells) counts[d - 1]++;
  return counts.every((n) => n === 1);
}
`;
