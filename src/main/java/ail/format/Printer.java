package ail.format;

import java.util.List;

/** Chooses the lines of a {@link Doc}, visiting each part once. */
final class Printer {
  private final Page page = new Page();

  private Printer() {}

  static String print(Doc doc) {
    Printer printer = new Printer();
    printer.broken(doc, 0, 0);
    return printer.page.text();
  }

  private void broken(Doc doc, int indentation, int following) {
    switch (doc) {
      case Doc.Text text -> page.write(text.text());
      case Doc.Remark remark -> page.remark(remark.lines());
      case Doc.Line line -> page.endLine(line.leavesBlank(), indentation);
      case Doc.BeforeBody gap -> {
        if (page.indentation() > indentation) {
          page.endLine(false, indentation);
        } else {
          page.write(" ");
        }
      }
      case Doc.Row row -> row(row.parts(), indentation, following);
      case Doc.Indent indent -> broken(indent.content(), indentation + Room.STEP, following);
      case Doc.Group group -> {
        if (new Room(page.column(), indentation, following).holdsFlat(group)) {
          flat(group.content());
        } else {
          broken(group.content(), indentation, following);
        }
      }
      case Doc.Flat flat -> flat(flat.content());
      case Doc.Either either -> page.write(either.broken());
      case Doc.Choice choice -> {
        Room room = new Room(page.column(), indentation, following);
        Doc chosen = choice.takesFirst().test(room) ? choice.first() : choice.second();
        broken(chosen, indentation, following);
      }
    }
  }

  private void row(List<Doc> parts, int indentation, int following) {
    int[] after = new int[parts.size()];
    int reach = following;
    for (int index = parts.size() - 1; index >= 0; index--) {
      after[index] = reach;
      reach = parts.get(index).measure().reach(reach);
    }
    for (int index = 0; index < parts.size(); index++) {
      broken(parts.get(index), indentation, after[index]);
    }
  }

  private void flat(Doc doc) {
    switch (doc) {
      case Doc.Text text -> page.write(text.text());
      case Doc.Remark remark -> page.remark(remark.lines());
      case Doc.Line line -> page.write(line.flat());
      case Doc.BeforeBody gap -> page.write(" ");
      case Doc.Row row -> row.parts().forEach(this::flat);
      case Doc.Indent indent -> flat(indent.content());
      case Doc.Group group -> flat(group.content());
      case Doc.Flat flat -> flat(flat.content());
      case Doc.Either either -> page.write(either.flat());
      case Doc.Choice choice -> flat(choice.first());
    }
  }
}
