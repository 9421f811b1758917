package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mono.Program;
import ail.types.FnDef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Writes a program as one C file, starting at {@code main} so that it holds only what is used. */
public final class CEmitter {

  /**
   * Up to these sizes GCC copies and clears a struct inline, on an Arm that allows unaligned
   * access.
   */
  static final long COPIED_INLINE = 64;

  private static final long CLEARED_INLINE = 12;

  final Program program;
  final TypeFacts facts;
  final Names names = new Names();
  final RuntimeLibrary runtime = new RuntimeLibrary();
  final Sites sites = new Sites(runtime);
  final WidthChecks widths = new WidthChecks(this);
  final Origins origins = new Origins();
  final Literals literals;
  final Sizes sizes = new Sizes();
  final CTypes types;
  final Helpers helpers = new Helpers(names);
  final Words words;
  final Counts counts;
  final Cells cells;
  final DropGlue drops;
  final StaticWriter statics;
  final TypeDefinitions definitions;
  final Boundary boundary;
  final Imports imports;
  final Exports exports;
  final EnumChecks enumChecks;
  final Dispatchers dispatchers;
  final ClosureCells closures;
  final CSettings settings;
  private final FunctionNames functionNames;
  private final Map<FnKey, CDecl.Definition> written = new HashMap<>();
  private final Map<FnKey, Listing.Names> variableNames = new HashMap<>();
  private long largestValue;
  private final Set<FnKey> wanted = new HashSet<>();
  private final Deque<FnKey> pending = new ArrayDeque<>();

  private CEmitter(Program given, String source, CSettings settings) {
    this.program = InPlace.apply(given.map(function -> Tidy.apply(function, given)), sizes);
    this.settings = settings;
    this.facts = program.facts();
    this.types = new CTypes(program, names, runtime);
    this.definitions = new TypeDefinitions(types, runtime);
    this.words = new Words(this);
    this.counts = new Counts(this);
    this.cells = new Cells(this);
    this.drops = new DropGlue(this);
    this.closures = new ClosureCells(this);
    this.statics = new StaticWriter(this);
    this.dispatchers = new Dispatchers(this, settings.optimise());
    this.boundary = new Boundary(this);
    this.literals = new Literals(this);
    this.imports = new Imports(this);
    this.enumChecks = new EnumChecks(this);
    program.foreignNames().forEach(names::reserve);
    this.exports = new Exports(this, source);
    this.functionNames = new FunctionNames(this);
  }

  /** The header that declares what a program exports, to be saved under a name. */
  public static String header(Program program, String source, String fileName) {
    CEmitter file = new CEmitter(program, source, CSettings.DEFAULT);
    CDecl.HeaderFile header = new Header(file).write(source, fileName);
    return String.join(
            "\n", Templates.C.page("HeaderFile", header, file.origins, Optional.empty()).lines())
        + "\n";
  }

  /** With no entry, the program is a library. */
  public static Listing emit(Program program, String source, CSettings settings) {
    CEmitter file = new CEmitter(program, source, settings);
    CDecl.Unit unit = file.unit(source);
    Optional<String> ownName =
        Optional.of(FilenameUtils.removeExtension(source) + ".c")
            .filter(unused -> settings.lineDirectives());
    Page page = Templates.C.page("Unit", unit, file.origins, ownName);
    Map<FnKey, String> functions = new LinkedHashMap<>();
    file.functionNames
        .inSourceOrder(file.written.keySet())
        .forEach(key -> functions.put(key, file.nameOf(key)));
    return new Listing(
        page.lines(), page.origins(), unit, file.program, functions, file.variableNames);
  }

  /**
   * Notes the structs that a function handles whole, as the C compiler may call memcpy for them.
   */
  void noteValuesOf(Function function) {
    function
        .body()
        .forEachExpr(
            expr -> {
              Type type = Representation.innermost(expr.type());
              boolean isStruct =
                  type instanceof Type.Array
                      || (type instanceof Type.Tuple && !type.isUnit())
                      || (type instanceof Type.Adt && !type.isBoxed() && !CTypes.isPlainEnum(type));
              largestValue = Math.max(largestValue, isStruct ? sizes.of(type) : 0);
            });
  }

  /** Names a function, and so makes it part of the file. */
  CExpr function(FnKey key) {
    if (wanted.add(key)) {
      pending.add(key);
    }
    return CExpr.word(functionNames.of(key));
  }

  String nameOf(FnKey key) {
    return functionNames.of(key);
  }

  private void writePending() {
    while (!pending.isEmpty()) {
      FnKey key = pending.remove();
      FunctionWriter writer = new FunctionWriter(this, program.function(key), nameOf(key));
      written.put(key, writer.write());
      variableNames.put(key, writer.variables.names());
    }
  }

  private CDecl.Unit unit(String source) {
    Startup startup = new Startup(this);
    Optional<List<CStmt>> start = program.entry().map(startup::statements);
    List<CDecl> exported = new ArrayList<>(exports.definitions());
    writePending();
    // A handler that no trap leads to would be unused, which C compilers warn of.
    if (runtime.text(runtimeSettings()).uses("ail_offer_trap")) {
      exports.panicHandler().ifPresent(exported::add);
      writePending();
    }
    List<CDecl> library = new ArrayList<>();
    List<CDecl> own = new ArrayList<>();
    List<CDecl> prototypes = new ArrayList<>();
    List<FnKey> functions = functionNames.inSourceOrder(written.keySet());
    List<CDecl.Definition> support = new ArrayList<>(helpers.definitions());
    support.addAll(dispatchers.definitions(functions));
    support.forEach(helper -> prototypes.add(helper.signature()));
    for (FnKey key : functions) {
      CDecl.Definition definition = requireNonNull(written.get(key));
      prototypes.add(definition.signature());
      (key.def().isLibrary() ? library : own).add(definition);
    }
    own.addAll(exported);
    for (CDecl each : exported) {
      if (each instanceof CDecl.Definition definition && !definition.signature().isStatic()) {
        prototypes.add(definition.signature());
      }
    }
    prototypes.addAll(imports.declarations());
    prototypes.addAll(imports.assertions());
    prototypes.addAll(widths.assertions());
    start.map(startup::main).ifPresent(own::add);
    List<CDecl> structs = definitions.definitions();
    if (largestValue > 0) {
      runtime.use("AIL_OWN_MEMCPY");
    }
    RuntimeText text = runtime.text(runtimeSettings());
    return new CDecl.Unit(
        CText.comment(source),
        program.entry().isEmpty(),
        text.features(),
        text.includes(),
        types.headers(),
        Stream.concat(configuration(source, text).stream(), text.declarations().stream()).toList(),
        definitions.forwards(),
        structs,
        prototypes,
        Stream.concat(helpers.statics().stream(), support.stream()).toList(),
        library,
        functions.stream().anyMatch(this::hasOwnFlags),
        own);
  }

  private boolean hasOwnFlags(FnKey key) {
    return !key.def().isLibrary() && !requireNonNull(variableNames.get(key)).flags().isEmpty();
  }

  /** The answers to the runtime's {@code when} lines. */
  private Set<String> runtimeSettings() {
    Set<String> all = new HashSet<>();
    all.add(program.entry().isEmpty() ? "library" : "program");
    all.add("trap-info=" + settings.trapInfo().name().toLowerCase(Locale.ROOT));
    settings.heapSize().ifPresent(unused -> all.add("fixed-heap"));
    if (!program.marked(FnDef::isPanicHandler).isEmpty()) {
      all.add("panic-handler");
    }
    // With nothing of the library, a program prints only literals, and needs no quick way to.
    if (written.keySet().stream().anyMatch(key -> key.def().isLibrary())) {
      all.add("prints-values");
    }
    if (largestValue > COPIED_INLINE) {
      all.add("copies-large");
    }
    if (largestValue > CLEARED_INLINE) {
      all.add("clears-large");
    }
    return all;
  }

  /** What the runtime needs to know of this program. */
  private List<CDecl> configuration(String source, RuntimeText text) {
    List<CDecl> all = new ArrayList<>();
    if (settings.heapSize().isPresent() && text.uses("ail_heap")) {
      all.add(new CDecl.Define("AIL_HEAP_SIZE", Scalars.size(settings.heapSize().getAsLong())));
    }
    if (settings.trapInfo() == CSettings.TrapInfo.FULL && text.uses("ail_site")) {
      all.addAll(sites.declarations(source, text.uses("ail_fail_text")));
    }
    return all;
  }
}
