package dev.matricula.enrollment.accounts;

import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Platform;
import java.util.Optional;
import software.amazon.awssdk.services.cognitoidentityprovider.CognitoIdentityProviderClient;
import software.amazon.awssdk.services.cognitoidentityprovider.model.AdminGetUserResponse;
import software.amazon.awssdk.services.cognitoidentityprovider.model.AttributeType;
import software.amazon.awssdk.services.cognitoidentityprovider.model.DeliveryMediumType;
import software.amazon.awssdk.services.cognitoidentityprovider.model.InvalidParameterException;
import software.amazon.awssdk.services.cognitoidentityprovider.model.UserNotFoundException;

/** Accounts in Cognito, which takes a subject or an address wherever it asks for a user's name. */
record CognitoAccounts(CognitoIdentityProviderClient client, String pool) implements Accounts {
  private static final String GROUP = "staff";

  /** Empty if the school has an issuer of its own. */
  static Optional<Accounts> of(Platform platform) {
    return platform
        .option("USER_POOL")
        .map(pool -> platform.connect(Accounts.class, aws -> connect(aws, pool)));
  }

  private static Accounts connect(Aws aws, String pool) {
    return new CognitoAccounts(aws.client(CognitoIdentityProviderClient.builder()), pool);
  }

  @Override
  public void delete(String user) {
    try {
      client.adminDeleteUser(delete -> delete.userPoolId(pool).username(user));
    } catch (UserNotFoundException | InvalidParameterException none) {
      // They never signed up, or staff gave them an id that no account could have.
    }
  }

  @Override
  public void makeStaff(EmailAddress address) {
    String user = address.value();
    if (!isVerified(user)) {
      // Anyone can begin a sign-up under any address, and their password must not become the
      // admin's.
      delete(user);
      client.adminCreateUser(
          create ->
              create
                  .userPoolId(pool)
                  .username(user)
                  .desiredDeliveryMediums(DeliveryMediumType.EMAIL)
                  .userAttributes(attribute("email", user), attribute("email_verified", "true")));
    }
    client.adminAddUserToGroup(add -> add.userPoolId(pool).username(user).groupName(GROUP));
  }

  @Override
  public void dismiss(EmailAddress address) {
    try {
      client.adminRemoveUserFromGroup(
          remove -> remove.userPoolId(pool).username(address.value()).groupName(GROUP));
    } catch (UserNotFoundException gone) {
      // Then they are not staff either.
    }
  }

  private boolean isVerified(String user) {
    try {
      AdminGetUserResponse account =
          client.adminGetUser(get -> get.userPoolId(pool).username(user));
      return account.userAttributes().contains(attribute("email_verified", "true"));
    } catch (UserNotFoundException none) {
      return false;
    }
  }

  private static AttributeType attribute(String name, String value) {
    return AttributeType.builder().name(name).value(value).build();
  }
}
