package ail.opt.loops;

import ail.mir.Expr;

/**
 * The items of an iterator whose length is known before it starts.
 *
 * @param length a constant, or a local that does not change
 */
record Series(Expr length, Items items) {
  /** Finds the item at a position below the length. */
  interface Items {
    Item at(Expr position, Steps pass);
  }
}
