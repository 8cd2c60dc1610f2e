// The width is the one that rustfmt uses.
export default { printWidth: 100 };
