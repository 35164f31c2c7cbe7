// The shapes of what the room sends, for tsc. docs/room.md says what they mean.

/** A text and its style. */
type Piece = [string, string];

type TextBlock = {kind: "prose" | "listing"; lines: Piece[][]};
type FigureBlock = {kind: "diagram" | "picture"; path: string; words: string; em: number};
type Block = TextBlock | FigureBlock;

type Side = {name: string; art: string; life: number; full: number};
type Question = {topic: string; statement: Block[]; alternatives: Block[][]; several: boolean};
type Reveal = {key: number[]; explanation: Block[]; strikes: number[]};
type Ending = {winner: number; best: string[]};

type Lesson = {
    phase: "gathering" | "voting" | "closed" | "revealed" | "ended";
    number: number;
    length: number;
    vote: number;
    double: boolean;
    sides: Side[];
    question?: Question;
    reveal?: Reveal;
    ending?: Ending;
};

type You = {
    name: string;
    side: number;
    answers: number[][];
    stored: boolean;
    guest?: boolean;
    right?: boolean;
    score?: number[];
};

type Student = {id: string; name: string};

type Message =
    | {type: "pong"}
    | {type: "door"; students: string[]; ids: string[]}
    | {type: "unseated"}
    | {type: "seated"; token: string}
    | {type: "lesson"; lesson: Lesson; you: You}
    | {type: "you"; you: You}
    | {type: "refused"; reason: string; message: string};

type Vote = {type: "vote"; number: number; vote: number; answer: number[]};
