/** A race file in which each case does the same work so many times. */
export function planted(repeats) {
  const cases = Object.entries(repeats).map(
    ([name, count]) => `${JSON.stringify(name)}(xs) {
      let hash = 0;
      for (let repeat = 0; repeat < ${count}; repeat++) {
        for (let i = 0; i < xs.length; i++) hash = (Math.imul(hash, 31) + xs[i]) | 0;
      }
      return hash;
    }`,
  );
  return `export const setup = ({ random }) => Int32Array.from({ length: 2000 }, () => random() * 1e9);
export const cases = { ${cases.join(',\n')} };
export const same = () => true;`;
}

const second = (body) => `export const cases = {\n  fine: () => 1,\n  ${body},\n};`;

/** Files that cannot be raced, and what must be said of each. The last two take 10 seconds. */
export const BROKEN = [
  [second('bad: () => 1 +'), /Syntax error on line 3, character 17/],
  [second('bad() {\n    null.x;\n  }'), /The case “bad” \(line 4\) threw TypeError/],
  [second('async bad() { throw "<b>no</b>"; }'), /The case “bad” \(line 3\) threw '<b>no<\/b>'/],
  [
    second('bad() {\n    console.log("hi");\n    return 1;\n  }'),
    /The case “bad” \(line 4\) floods the console/,
  ],
  [second('fine: () => 2'), /Two cases are named “fine”, on lines 2 and 3/],
  [`\nmissing();\n${second('b: () => 1')}`, /The file’s top level \(line 2\) threw ReferenceError/],
  ['export default {}', /needs “export const cases/],
  [second('bad() { for (;;); }'), /The case “bad” \(line 3\) has not returned.*endless loop/],
  [second('bad: () => new Promise(() => {})'), /The case “bad” \(line 3\) waits for a promise/],
];
