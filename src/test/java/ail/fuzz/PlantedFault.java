package ail.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A small change that makes the compiler wrong.
 *
 * @param file under {@code src/main/java/ail}
 */
record PlantedFault(String effect, String file, String right, String wrong) {
  static final PlantedFault NO_VERIFIER =
      new PlantedFault(
          "the verifier is off",
          "driver/Pipeline.java",
          "Verifier.verify(function,",
          "List.of(function,");

  static final List<PlantedFault> ALL =
      List.of(
          new PlantedFault(
              "what is left of a struct is destroyed first to last",
              "cleanup/Drops.java",
              "for (int i = fields.size() - 1; i >= 0; i--)",
              "for (int i = 0; i < fields.size(); i++)"),
          new PlantedFault(
              "a drop leaves its flag set",
              "cleanup/Drops.java",
              "flags.set(place, false, drop.span())",
              "List.of()"),
          new PlantedFault(
              "a scrutinee may be taken apart twice",
              "cleanup/Elaboration.java",
              "steps.addAll(flags.set(whole.place(), false, unpack.span()));",
              ""),
          new PlantedFault(
              "a value with a destructor is freed at the close of a branch",
              "cleanup/EarlyFrees.java",
              "facts.isMemoryOnly(place.type()) && ",
              ""),
          new PlantedFault(
              "a value is freed before a tail call that borrows it",
              "cleanup/TailCalls.java",
              "if (borrowed || ",
              "if ("),
          new PlantedFault(
              "the fields of a shared cell are taken, not cloned",
              "c/StepWriter.java",
              "if (!TypeFacts.isCopy(part.local().type()))",
              "if (part.local().type().isBoxed())"),
          new PlantedFault(
              "a shared cell is written to in place",
              "c/StepWriter.java",
              "if (file.types.layout(it.place().type()).isCounted())",
              "if (false)"),
          new PlantedFault(
              "a self call's arguments see the parameters' new values",
              "c/SelfCalls.java",
              "later -> mayRead(later, parameter)",
              "later -> false"),
          new PlantedFault(
              "the first element of an array is not destroyed",
              "c/DropGlue.java",
              "left.binary(COperator.GREATER, Scalars.size(0))",
              "left.binary(COperator.GREATER, one)"),
          new PlantedFault(
              "a cleanup block with two ways out forgets which was taken",
              "c/Exits.java",
              "ways.size() > 1",
              "ways.size() > 2"));

  String source() throws IOException {
    return Files.readString(Path.of("src/main/java/ail", file));
  }

  /** Writes the changed file into a folder. */
  Path plantIn(Path folder) throws IOException {
    Path changed = folder.resolve(Path.of(file).getFileName());
    return Files.writeString(changed, source().replace(right, wrong));
  }
}
