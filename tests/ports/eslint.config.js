import js from '@eslint/js';

const AS_MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'srcdoc'];

export default [js.configs.recommended, {
    rules: {
        'no-undef': 'off', // tsc knows the names better
        'curly': 'error',
        'eqeqeq': 'error',
        'no-eval': 'error',
        'no-var': 'error',
        'prefer-const': 'error',
        'max-len': ['error', 120],
        'max-lines': ['error', 600],
        'max-lines-per-function': ['error', 100],
        'no-restricted-properties': ['error',
            ...AS_MARKUP.map((property) => ({ property, message: "Users' text must stay text." }))],
    },
}];
