package ail.types.rules;

import ail.resolve.SourceModule;
import ail.source.Diagnostics;
import ail.syntax.Item;
import ail.types.AdtDef;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.ImplDef;

/** Holds the declarations of a program to each set of rules in this package. */
public final class DeclarationRules {
  private DeclarationRules() {}

  public static void check(Declarations declarations, Diagnostics diagnostics) {
    ImplRules implRules = new ImplRules(declarations, diagnostics);
    TypeRules typeRules = new TypeRules(declarations, diagnostics);
    ForeignRules foreignRules = new ForeignRules(declarations.program().platform(), diagnostics);
    FirmwareRules firmwareRules = new FirmwareRules(declarations, diagnostics);
    for (SourceModule module : declarations.program().modules()) {
      for (Item item : module.items()) {
        if (item instanceof Item.Extern block) {
          foreignRules.checkHeader(block);
        }
      }
    }
    for (ImplDef impl : declarations.implBlocks()) {
      if (!impl.module().isLibrary() && !impl.isBroken()) {
        implRules.check(impl);
      }
    }
    for (AdtDef type : declarations.declaredTypes()) {
      typeRules.checkFields(type);
      foreignRules.check(type);
      firmwareRules.check(type);
    }
    for (FnDef function : declarations.ownFunctions()) {
      foreignRules.check(function);
      firmwareRules.check(function);
      typeRules.checkSignature(function);
    }
  }
}
