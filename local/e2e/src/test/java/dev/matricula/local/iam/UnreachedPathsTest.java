package dev.matricula.local.iam;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.matricula.local.stack.SamTemplate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The end-to-end suite cannot take every path, so the compiled code is held to the roles too. */
class UnreachedPathsTest {
  private final SamTemplate template = SamTemplate.read();
  private final Policies policies = new Policies(template);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Enrollment",
        "Payments",
        "Learning",
        "Certification",
        "Notifications",
        "Reporting"
      })
  void aRoleAllowsEveryUseOfTheStoreThatItsContextHolds(String context) {
    List<Permission> needed =
        new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("dev.matricula." + context.toLowerCase(Locale.ROOT))
                .stream()
                .flatMap(type -> type.getMethodCallsFromSelf().stream())
                .flatMap(call -> need(context, call).stream())
                .toList();
    assertThat(needed).isNotEmpty().isSubsetOf(policies.granted());
  }

  @Test
  void aRoleHasNoManagedPolicyButTelemetry() {
    assertThat(template.resources("AWS::IAM::Role").values())
        .isNotEmpty()
        .allSatisfy(
            role ->
                assertThat(role.getAsJsonArray("ManagedPolicyArns"))
                    .map(SamTemplate::target)
                    .containsExactly("TelemetryPolicy"));
  }

  private static Optional<Permission> need(String context, JavaMethodCall call) {
    String role = context + "Role";
    String table = context + "Table";
    return Optional.ofNullable(
        switch (call.getTargetOwner().getSimpleName() + "." + call.getName()) {
          case "UnitOfWork.find", "UnitOfWork.findAll", "Inbox.unhandled" ->
              new Permission(role, "dynamodb:BatchGetItem", table);
          case "UnitOfWork.query", "Page.read" -> new Permission(role, "dynamodb:Query", table);
          case "UnitOfWork.due" -> new Permission(role, "dynamodb:Query", table + "/index/agenda");
          case "UnitOfWork.put", "Inbox.record" -> new Permission(role, "dynamodb:PutItem", table);
          case "UnitOfWork.delete" -> new Permission(role, "dynamodb:DeleteItem", table);
          case "UnitOfWork.relyOn" -> new Permission(role, "dynamodb:ConditionCheckItem", table);
          case "UnitOfWork.publish" -> new Permission(role, "dynamodb:PutItem", "OutboxTable");
          default -> null;
        });
  }
}
