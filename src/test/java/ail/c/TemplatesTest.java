package ail.c;

import static org.assertj.core.api.Assertions.assertThat;

import ail.c.model.IntegerHelper;
import ail.c.render.Templates;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TemplatesTest {
  @Test
  void everyRecordOfTheModelHasATemplate() {
    // An IntegerHelper is the argument of every template in arithmetic.stg, and no node of a file.
    List<String> records =
        new ClassFileImporter()
            .importPackages("ail.c.model").stream()
                .filter(each -> each.isRecord() && !each.isEquivalentTo(IntegerHelper.class))
                .map(JavaClass::getSimpleName)
                .toList();
    Templates templates = new Templates("c.stg");
    assertThat(records).isNotEmpty().allMatch(templates::has);
  }
}
