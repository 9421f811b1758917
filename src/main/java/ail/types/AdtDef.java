package ail.types;

import ail.resolve.SourceModule;
import ail.source.Span;
import ail.syntax.Attribute;
import ail.syntax.Item;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A declared {@code struct}, {@code enum} or {@code data}. A struct has one variant. */
public final class AdtDef {
  /** A variant, whose field types mention the parameters of the declaration. */
  public record Variant(
      String name, int index, boolean namedFields, List<Field> fields, BigInteger discriminant) {
    public List<Type> fieldTypes() {
      Type[] types = new Type[fields.size()];
      for (int i = 0; i < types.length; i++) {
        types[i] = fields.get(i).type();
      }
      return List.of(types);
    }

    public List<String> fieldNames() {
      return fields.stream().map(Field::name).toList();
    }

    /** The index of a field, or -1. */
    public int indexOf(String field) {
      for (int i = 0; i < fields.size(); i++) {
        if (fields.get(i).name().equals(field)) {
          return i;
        }
      }
      return -1;
    }
  }

  /** The range of the variants' values, and whether each value is its variant's position. */
  public record Numbering(BigInteger least, BigInteger greatest, boolean isInOrder) {
    static Numbering of(List<Variant> variants) {
      BigInteger least = variants.isEmpty() ? BigInteger.ZERO : variants.getFirst().discriminant();
      BigInteger greatest = least;
      boolean isInOrder = true;
      for (Variant variant : variants) {
        least = least.min(variant.discriminant());
        greatest = greatest.max(variant.discriminant());
        isInOrder &= variant.discriminant().equals(BigInteger.valueOf(variant.index()));
      }
      return new Numbering(least, greatest, isInOrder);
    }
  }

  /** A field. Positional ones are named by their index. */
  public record Field(String name, Type type, boolean isPublic, Span span) {}

  /** How C spells a type that it declares, and the header that does so. */
  public record Foreign(String spelling, Optional<String> header) {}

  private Optional<Foreign> foreign = Optional.empty();
  private final Item.TypeDef syntax;
  private final SourceModule module;
  private final List<Type.Param> parameters;
  private final Optional<Lang> lang;
  private final boolean hasPayload;
  private final boolean hasEmptyVariant;
  private final Layout layout;
  private final Set<String> derived = new HashSet<>();
  private boolean inPacked;
  private final Map<String, Integer> variantIndex = new HashMap<>();
  private List<Variant> variants = List.of();
  private Numbering numbering = Numbering.of(variants);
  private Optional<FnDef> destructor = Optional.empty();

  AdtDef(Item.TypeDef syntax, SourceModule module, List<Type.Param> parameters) {
    this.syntax = syntax;
    this.module = module;
    this.parameters = parameters;
    this.lang = Lang.of(syntax.header(), syntax.name());
    this.layout = Layout.of(syntax.header());
    this.hasPayload = syntax.variants().stream().anyMatch(each -> !each.fields().isEmpty());
    this.hasEmptyVariant = syntax.variants().stream().anyMatch(each -> each.fields().isEmpty());
    for (Attribute attribute : syntax.header().attributes()) {
      if (attribute.name().text().equals("derive")) {
        attribute.arguments().forEach(trait -> derived.add(trait.name().text()));
      }
    }
  }

  public Item.TypeDef syntax() {
    return syntax;
  }

  public String name() {
    return syntax.name().text();
  }

  public Span span() {
    return syntax.name().span();
  }

  public List<String> doc() {
    return syntax.header().doc();
  }

  public SourceModule module() {
    return module;
  }

  public List<Type.Param> parameters() {
    return parameters;
  }

  /** The type as its own declaration sees it. */
  public Type.Adt ownType() {
    return new Type.Adt(this, List.copyOf(parameters));
  }

  public List<Variant> variants() {
    return variants;
  }

  public Numbering numbering() {
    return numbering;
  }

  void setVariants(List<Variant> declared) {
    variants = List.copyOf(declared);
    numbering = Numbering.of(variants);
    variants.forEach(each -> variantIndex.putIfAbsent(each.name(), each.index()));
  }

  public Optional<Variant> variant(String name) {
    return Optional.ofNullable(variantIndex.get(name)).map(variants::get);
  }

  public Field field(int variant, int index) {
    return variants.get(variant).fields().get(index);
  }

  public Optional<FnDef> destructor() {
    return destructor;
  }

  void setDestructor(FnDef function) {
    destructor = Optional.of(function);
  }

  /** Whether its destructor is the library's, and only destroys the items and frees memory. */
  public boolean isContainer() {
    return destructor.isPresent() && destructor.get().has("frees_memory");
  }

  /** Whether it has a destructor whose running a program could notice. */
  public boolean hasVisibleDestructor() {
    return destructor.isPresent() && !isContainer();
  }

  public boolean is(Lang item) {
    return lang.isPresent() && lang.get() == item;
  }

  public boolean isStruct() {
    return syntax.kind() == Item.Kind.STRUCT;
  }

  public boolean isData() {
    return syntax.kind() == Item.Kind.DATA;
  }

  public boolean hasPayload() {
    return hasPayload;
  }

  public boolean hasEmptyVariant() {
    return hasEmptyVariant;
  }

  /** Whether it has variants and none has a field, so that a value is just a number. */
  public boolean isPlainEnum() {
    return !isStruct() && !hasPayload;
  }

  public boolean isBoxed() {
    return isData() && hasPayload;
  }

  void setBlock(Item.Extern block) {
    String usual = syntax.variants().getFirst().namedFields() ? "struct " + name() : name();
    String spelling =
        syntax.header().attribute("link_name").flatMap(Attribute::value).orElse(usual);
    foreign = Optional.of(new Foreign(spelling, block.include()));
  }

  public Optional<Foreign> foreign() {
    return foreign;
  }

  /** Whether its size is unknown, so that it exists only behind a pointer or a borrow. */
  public boolean isOpaque() {
    return foreign.isPresent() && !syntax.variants().getFirst().namedFields();
  }

  public List<String> docOf(int variant) {
    return syntax.variants().get(variant).header().doc();
  }

  public List<String> docOf(int variant, int field) {
    return syntax.variants().get(variant).fields().get(field).header().doc();
  }

  /** The place of a variant among the others, in the order of their values. */
  public long rankOf(int variant) {
    BigInteger own = variants.get(variant).discriminant();
    return variants.stream().filter(other -> other.discriminant().compareTo(own) < 0).count();
  }

  /** Whether a packed struct holds it, so that a value of it may not be aligned. */
  public boolean isInPacked() {
    return inPacked;
  }

  void setInPacked() {
    inPacked = true;
  }

  public Layout layout() {
    return layout;
  }

  public boolean mustBeUsed() {
    return syntax.header().has("must_use");
  }

  public boolean isDeclaredCopy() {
    return syntax.copy() || derives("Copy") || (foreign.isPresent() && !isOpaque());
  }

  public boolean derives(String trait) {
    return derived.contains(trait);
  }
}
