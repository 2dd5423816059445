package dev.matricula.local;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.shared.json.StoredAs;
import java.time.Instant;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** ArchUnit fails a rule that matches no class, so none of these can pass by being empty. */
class ArchitectureTest {
  private static final JavaClasses DEPLOYED =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  !location.matches(
                      Pattern.compile(".*(/dev/matricula/local/|/test-classes/|-tests\\.jar).*")))
          .importPackages("dev.matricula");

  @Test
  void contextsKnowEachOtherByContractsAlone() {
    slices()
        .matching("dev.matricula.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(
            DescribedPredicate.alwaysTrue(),
            JavaClass.Predicates.resideInAnyPackage(
                "dev.matricula.shared..", "dev.matricula.contracts.."))
        .check(DEPLOYED);
  }

  @Test
  void domainsHoldRulesOnly() {
    noClasses()
        .that()
        .resideInAPackage("..domain..")
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideOutsideOfPackages(
                    "java..",
                    "..domain..",
                    "..shared.kernel..",
                    "..contracts..",
                    "org.jspecify..",
                    "io.soabase..",
                    "javax.annotation..",
                    "")
                .and(DescribedPredicate.not(JavaClass.Predicates.type(StoredAs.class))))
        .check(DEPLOYED);
  }

  @Test
  void onlyThePlatformReadsTheClockOrDrawsLots() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..shared.platform..")
        .should()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(UUID.class, "randomUUID")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(Random.class)
        .check(DEPLOYED);
  }

  @Test
  void useCasesKnowNothingOfAwsOrHttp() {
    noClasses()
        .that(
            DescribedPredicate.describe(
                "are use cases",
                type ->
                    type.getMethods().stream()
                        .anyMatch(
                            method ->
                                method.getName().equals("handle")
                                    && !method.getModifiers().contains(JavaModifier.PROTECTED))))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("software.amazon..", "com.amazonaws..", "..shared.http..")
        .check(DEPLOYED);
  }

  @Test
  void stripeStaysInItsAdapter() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..payments.providers..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.stripe..")
        .check(DEPLOYED);
  }

  @Test
  void theOracleUsesNoneOfTheRulesThatItChecks() {
    noClasses()
        .that()
        .resideInAPackage("..simulation.oracle..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.matricula.enrollment..",
            "dev.matricula.payments..",
            "dev.matricula.learning..",
            "dev.matricula.certification..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Payable.class)
        .check(new ClassFileImporter().importPackages("dev.matricula.local.simulation"));
  }
}
