/**
 * @param {{ id: string, packed?: string | undefined }} pack
 * @param {number} [index] Of a round to play alone.
 */
export function packHash({ id, packed }, index) {
  const round = index === undefined ? '' : `/${index + 1}`;
  return packed ? `#/quiz/shared${round}?pack=${packed}` : `#/quiz/${id}${round}`;
}
