/** A race file that cannot be raced. The message is for its author. */
export class RaceError extends Error {
  name = 'RaceError';
}

/** The cases do not compute the same thing, so their times would mean nothing. */
export class AnswersDiffer extends Error {
  name = 'AnswersDiffer';
}
