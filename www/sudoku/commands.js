// What a player can ask for. Keys, buttons and messages make these, and the controller hands each to
// whatever carries it out.

/** @import { Level, Mode } from '../engine/sudoku/core.js' */

/**
 * `write` and `erase` are the pad's keys, and `stamp` uses the one that is chosen. The others always
 * erase, and differ in where they leave the cursor while copying in.
 * @typedef {{ kind: 'write', digit: number, mode?: Mode }
 *   | { kind: 'erase' | 'delete' | 'backspace' | 'blank' | 'stamp' }} WritingCommand
 *
 * @typedef {{ kind: 'move', rows: number, columns: number, extend: boolean }
 *   | { kind: 'edge', column: number }
 *   | { kind: 'selectAll' | 'escape' }} SelectingCommand
 *
 * @typedef {WritingCommand
 *   | SelectingCommand
 *   | { kind: 'mode', mode: Mode }
 *   | { kind: 'configure', changes: Partial<import('./saved.js').Settings> }
 *   | { kind: 'newPuzzle', level: Level }
 *   | { kind: 'undo' | 'redo' | 'pause' | 'markAll' | 'restart' }
 *   | { kind: 'hint' | 'check' | 'solve' | 'rewind' | 'walkThrough' | 'watch' }
 *   | { kind: 'editGivens' | 'playCopy' }} Command
 *
 * @typedef {(command: Command) => void} Perform
 */

export {};
