/** Something that the user can put right. It is shown as one line, with no stack. */
export class Problem extends Error {}

/** A mistake on the command line. */
export class UsageProblem extends Problem {}
