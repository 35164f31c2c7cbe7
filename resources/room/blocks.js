// Builds elements. Whatever a teacher or a student typed goes in as text, never as markup.

import {gameLanguage, words} from "./words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | null)} children Null ones are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    for (const child of children) {
        if (child !== null)
            element.append(child);
    }
    return element;
}

/**
 * An image that asks again if it fails: the game may still be drawing it, or the signal may be gone for a moment.
 * @param {string} path
 * @param {string} alt
 */
export function image(path, alt) {
    const element = make("img", {src: path, alt});
    let wait = 200;
    const retry = () => element.isConnected && element.setAttribute("src", path);
    element.onerror = () => setTimeout(retry, wait = Math.min(2 * wait, 5000));
    return element;
}

/** @param {Piece[]} pieces */
function styled(pieces) {
    return pieces.map(([text, style]) => (style ? make("span", {className: style}, text) : text));
}

/** @param {TextBlock} block */
function listing(block) {
    const code = make("code", {className: block.lines.length > 1 ? "listing numbered" : "listing", translate: false});
    let columns = 1;
    for (const pieces of block.lines) {
        const text = pieces.map(piece => piece[0]).join("");
        const line = make("span", {className: "line"}, make("span", {}, ...styled(pieces), "\n"));
        // The rest of a line that is too long for the screen goes under its start.
        line.style.setProperty("--indent", String(Math.min(16, text.search(/\S|$/) + 2)));
        code.append(line);
        columns = Math.max(columns, text.length);
    }
    code.style.setProperty("--columns", String(columns));
    return code;
}

/** @param {FigureBlock} block */
function figure(block) {
    const alt = block.words || words.picture;
    if (!block.path)
        return make("span", {className: "prose"}, alt);
    const drawing = image(block.path, alt);
    drawing.onload = () => drawing.style.setProperty("--natural", `${drawing.naturalWidth / block.em}em`);
    return make("span", {className: block.kind}, drawing);
}

/** @param {Block} block */
function elementOf(block) {
    if ("path" in block)
        return figure(block);
    return block.kind === "listing" ? listing(block) : make("span", {className: "prose"}, ...styled(block.lines[0]));
}

/**
 * A statement, an alternative or an explanation. It is all spans, so that it may stand inside a button.
 * @param {Block[]} blocks
 */
export function text(blocks) {
    return make("span", {className: "blocks", lang: gameLanguage}, ...blocks.map(elementOf));
}
