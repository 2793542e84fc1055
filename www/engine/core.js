// The Rust functions that are quick enough for the main thread, and their types. They work once
// `loadCore` has finished, which is before any view opens.
export * from '../../pkg/ninefold.js';
