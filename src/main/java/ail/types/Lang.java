package ail.types;

import ail.syntax.Header;
import ail.syntax.Name;
import java.util.Arrays;
import java.util.Optional;

/** The library items that the compiler itself refers to. Each is marked {@code #[lang]}. */
public enum Lang {
  OPTION("Option"),
  RESULT("Result"),
  STR("Str"),
  VEC("Vec"),
  RANGE("Range"),
  RANGE_INCLUSIVE("RangeInclusive"),
  MANUALLY_DROP("ManuallyDrop"),
  MAYBE_UNINIT("MaybeUninit"),
  UNSAFE_CELL("UnsafeCell"),
  PANIC_INFO("PanicInfo"),
  C_STR("CStr"),
  SPEC("Spec"),
  FORMATTED("Formatted"),

  COPY("Copy"),
  CLONE("Clone"),
  INTEGER("Integer"),
  REAL("Real"),
  EQ("Eq"),
  ORD("Ord"),
  FROM("From"),
  ITERATOR("Iterator"),

  PANIC("panic"),
  LARGEST("largest"),
  EMPTY_STR("empty_str"),
  APPEND("append_shown"),
  EMPTY_MESSAGE("empty_message"),
  APPEND_MESSAGE("append_message"),
  PANIC_MESSAGE("panic_message"),
  SHARE("share"),
  CLONE_ARRAY("clone_array"),
  SLICE_LEN("slice_len"),
  EXIT_STATUS("exit_status");

  /** The positions of two variants in the library's declarations. */
  public static final int SOME = 1;

  public static final int OK = 0;

  private final String itemName;

  Lang(String itemName) {
    this.itemName = itemName;
  }

  public String itemName() {
    return itemName;
  }

  static Optional<Lang> of(Header header, Name name) {
    if (!header.has("lang")) {
      return Optional.empty();
    }
    return Arrays.stream(values()).filter(each -> each.itemName.equals(name.text())).findFirst();
  }
}
