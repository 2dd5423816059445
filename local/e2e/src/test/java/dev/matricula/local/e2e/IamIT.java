package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.local.iam.Permission;
import dev.matricula.local.iam.Policies;
import dev.matricula.local.stack.Outputs;
import dev.matricula.local.stack.SamTemplate;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.ses.model.SendEmailRequest;

/** No emulator checks IAM. This holds every AWS call of the tours against the roles. */
class IamIT {
  private static Set<Permission> needed;

  private final Policies policies = new Policies(SamTemplate.read());

  @BeforeAll
  static void gatherTheCalls() throws Throwable {
    Tours.playAll();
    needed = Recording.neededPermissions();
  }

  @Test
  void noRoleLacksAPermissionThatItsFunctionsUse() {
    assertThat(missing()).isEmpty();
  }

  @Test
  void noRoleHasAPermissionThatItsFunctionsLeaveUnused() {
    assertThat(unused()).isEmpty();
  }

  @Test
  void mailComesFromTheOneAddressThatItsRoleMaySendFrom() {
    String sender =
        Outputs.of(SharedStack.STACK.account().aws(), SamTemplate.STACK).parameter("SenderEmail");
    assertThat(policies.statements("NotificationsRole"))
        .filteredOn(statement -> statement.get("Action").toString().contains("ses:"))
        .map(statement -> statement.get("Condition").toString())
        .containsExactly("{\"StringEquals\":{\"ses:FromAddress\":{\"Ref\":\"SenderEmail\"}}}");
    assertThat(SharedStack.AWS_CALLS.stream().map(SharedStack.AwsCall::request))
        .filteredOn(SendEmailRequest.class::isInstance)
        .isNotEmpty()
        .allSatisfy(
            mail -> assertThat(((SendEmailRequest) mail).source()).endsWith("<" + sender + ">"));
  }

  @Test
  void aPermissionTakenAwayIsReportedAsMissing() {
    firstStatementOf("ReportingRole")
        .getAsJsonArray("Action")
        .remove(new JsonPrimitive("dynamodb:PutItem"));
    assertThat(missing())
        .containsExactly(new Permission("ReportingRole", "dynamodb:PutItem", "ReportingTable"));
  }

  @Test
  void anExtraActionAndAWildcardAreReportedAsTooWide() {
    firstStatementOf("LearningRole").getAsJsonArray("Action").add("dynamodb:Scan");
    firstStatementOf("RelayRole").addProperty("Resource", "*");
    assertThat(unused())
        .contains(
            new Permission("LearningRole", "dynamodb:Scan", "LearningTable"),
            new Permission("RelayRole", "dynamodb:Scan", "*"));
  }

  private JsonObject firstStatementOf(String role) {
    return policies.statements(role).get(0);
  }

  private List<Permission> missing() {
    return without(needed, policies.granted());
  }

  private List<Permission> unused() {
    return without(policies.granted(), needed);
  }

  private static List<Permission> without(Set<Permission> all, Set<Permission> known) {
    return all.stream().filter(each -> !known.contains(each)).toList();
  }
}
