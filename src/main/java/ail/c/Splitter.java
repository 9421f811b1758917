package ail.c;

import ail.c.model.CDecl;
import ail.c.render.Origins;
import ail.c.render.Page;
import ail.c.render.Templates;
import ail.c.runtime.RuntimeLibrary;
import ail.c.runtime.RuntimeText;
import ail.c.runtime.Sharing;
import ail.c.spelling.CText;
import ail.mir.FnKey;
import ail.mono.Program;
import ail.source.SourceFile;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes a program as one C file a module. No header is shared: each file declares just what it
 * uses, so it changes only when that does. A dry run over the whole program finds what is used at
 * all; each file then writes its share in the order of the source, whoever asked for it first.
 */
final class Splitter {
  /**
   * The runtime's setting for a program. Under {@code -flto}, GCC renames the private copies of
   * {@code memcpy} that several files have, and then finds none. A library must keep to those, or
   * it would stand in for the firmware's.
   */
  static final String ONE_MEMCPY = "one-memcpy";

  /** Nearly every program comes to need these, and has them from the start. */
  private static final List<String> IN_EVERY_PROGRAM =
      List.of("ail_fail", "ail_write_stdout", "AIL_OWN_MEMCPY");

  /** Whichever heap is chosen, this uses all the rest of it. */
  private static final String WHOLE_HEAP = "ail_try_grow";

  private record Draft(String name, CFile file, UnitWriter writer) {}

  private final SplitPlan plan;
  private final Modules modules;
  private final CFile dryRun;
  private final CProgram program;
  private final Anchors anchors;
  private final boolean hasHeap;

  Splitter(Program given, SplitPlan plan, CSettings settings) {
    CProgram whole = CProgram.whole(given, plan.root().name(), settings);
    this.plan = plan;
    this.modules = new Modules(whole.ir, plan);
    this.program = whole.divided(modules, typesInHeader(whole));
    this.anchors = new Anchors(plan.functions(), modules, program.names);
    this.dryRun = new CFile(whole, Portion.WHOLE);
    new UnitWriter(dryRun).addPanicHandler();
    // An unused arena would take up its RAM, but an unused pool costs nothing.
    boolean isFree = plan.mayUseMalloc() && settings.heapSize().isEmpty() && !whole.isLibrary();
    this.hasHeap = isFree || dryRun.runtime.takesHeap();
  }

  private static List<Type> typesInHeader(CProgram whole) {
    if (!whole.isLibrary()) {
      return List.of();
    }
    CFile header = new CFile(whole, Portion.WHOLE);
    new Header(header).write(whole.source);
    return header.types.mentioned();
  }

  List<CPart> parts() {
    Map<SourceFile, List<FnKey>> shares =
        FunctionNames.inSourceOrder(dryRun.used()).stream()
            .filter(key -> !Modules.isCopied(key.def()))
            .collect(Collectors.groupingBy(key -> modules.homeOf(key.def())));
    List<Draft> drafts = new ArrayList<>();
    PartNames.of(plan.modules())
        .forEach(
            (module, name) ->
                drafts.add(draft(module, name, shares.getOrDefault(module, List.of()))));

    Sharing sharing = sharing();
    Set<String> external = externalNames(drafts);
    boolean readsArguments = Startup.readsArguments(dryRun.runtime);
    RuntimeLibrary shared = new RuntimeLibrary();
    List<CPart> parts = new ArrayList<>();
    for (Draft draft : drafts) {
      CDecl.Unit unit = draft.writer().unit(sharing, external, readsArguments);
      CFile file = draft.file();
      file.runtime.text(file.runtimeSettings(), sharing).sharedNames().forEach(shared::use);
      Page page = file.page(part(draft.name(), unit), draft.name());
      parts.add(new CPart(draft.name(), page.text()));
    }
    parts.add(runtimePart(shared, sharing.as(Sharing.Role.DEFINES)));
    return parts;
  }

  private Draft draft(SourceFile module, String name, List<FnKey> share) {
    CFile file = new CFile(program, new Portion.OneModule(module, modules, anchors));
    for (FnKey key : share) {
      if (key.def().isStatic() && !key.isClosure()) {
        file.statics.object(key.function());
      } else {
        file.function(key);
      }
    }
    UnitWriter writer = new UnitWriter(file);
    writer.addPanicHandler();
    return new Draft(name, file, writer);
  }

  private Sharing sharing() {
    Set<String> settings = new HashSet<>(Set.of("split", "uses-library"));
    if (hasHeap) {
      settings.add("heap");
    }
    if (!program.isLibrary()) {
      settings.addAll(List.of(ONE_MEMCPY, "copies-large", "clears-large"));
    }
    return new Sharing(Sharing.Role.DECLARES, settings, modules.libraryMark());
  }

  /** A private function stays {@code static}, unless a copy in another file calls it. */
  private static Set<String> externalNames(List<Draft> drafts) {
    Set<String> names = new HashSet<>();
    for (Draft draft : drafts) {
      CFile file = draft.file();
      for (FnKey key : file.used()) {
        if (!Modules.isCopied(key.def())
            && (Modules.isOffered(key) || !file.portion.defines(key.def()))) {
          names.add(file.nameOf(key));
        }
      }
    }
    return names;
  }

  private CPart runtimePart(RuntimeLibrary wanted, Sharing sharing) {
    if (!program.isLibrary()) {
      IN_EVERY_PROGRAM.forEach(wanted::use);
    }
    if (hasHeap) {
      wanted.use(WHOLE_HEAP);
    }
    Set<String> settings = program.runtimeSettings();
    if (dryRun.runtime.usesFiles()) {
      settings.add("files");
    }
    RuntimeText text = wanted.text(settings, sharing);
    CDecl.Unit unit =
        CDecl.Unit.ofRuntime(
            CText.comment(program.source),
            program.isLibrary(),
            text.features(),
            text.includes(),
            program.configured(text, List.of()));
    Page page =
        Templates.C.page("node", part(PartNames.RUNTIME, unit), new Origins(), Optional.empty());
    return new CPart(PartNames.RUNTIME, page.text());
  }

  private static CDecl.Part part(String name, CDecl.Unit unit) {
    return new CDecl.Part(CPart.firstLine(name), unit);
  }
}
