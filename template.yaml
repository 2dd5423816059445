AWSTemplateFormatVersion: "2010-09-09"
Description: Matricula sells seats in cohorts and carries each student from sign-up to certificate.

# Fn::ForEach would need AWS::LanguageExtensions, which is reported to refuse RetainExceptOnCreate.
Transform: AWS::Serverless-2016-10-31

# What repeats is named where it first appears (&name), and then used again (*name) or merged into other
# settings (<<: *name). W1100 warns that this needs packaging, which `sam deploy` does in any case.
Metadata:
  cfn-lint: {config: {ignore_checks: [W1100]}}

Parameters:
  SchoolName:
    Type: String
    Description: Shown in mail, on the pay page and on certificates.
    MinLength: 1
    MaxLength: 80
  SenderEmail:
    Type: String
    Description: Mail comes from this address, which must be verified in SES.
    AllowedPattern: '[^@\sA-Z]+@[^@\sA-Z]+'
    ConstraintDescription: must be an e-mail address in lower case
  AdminEmail:
    Type: String
    Description: Gets the alarms and, unless you name an Issuer, the first staff account.
    AllowedPattern: '[^@\s]+@[^@\s]+'
  SignInMailIdentity:
    Type: String
    Default: ""
    Description: The verified SES address or domain through which our Cognito pool sends its codes. While it is empty, Cognito sends 50 a day.
  Issuer:
    Type: String
    Default: ""
    Description: Your OIDC issuer, exactly as its tokens name it. Leave empty to have a Cognito pool made.
    # Nothing listens on loopback in Lambda, so the local form can admit nobody on AWS.
    AllowedPattern: '(https://\S+|http://127\.0\.0\.1:\d+)?'
  Audience:
    Type: String
    Default: ""
    Description: With an Issuer, the audiences to accept, separated by commas.
  ConsoleClientId:
    Type: String
    Default: ""
    Description: With an Issuer, the public client that the console signs in as. Leave empty to use the first Audience.
    AllowedPattern: '[^\s,]*'
  RolesClaim:
    Type: String
    Default: cognito:groups
    Description: The claim that lists the roles staff and lms. A path such as realm_access.roles works too.
  TrustIssuerAddresses:
    Type: String
    Default: "false"
    Description: Counts an address as verified when its token says neither yes nor no. Only for an Issuer at which nobody can choose their own address.
    AllowedValues: ["true", "false"]
  PublicUrl:
    Type: String
    Default: ""
    Description: Where people reach the API, if under a domain of yours. No final slash.
    AllowedPattern: '((https://|http://127\.0\.0\.1:)\S*[^/\s])?'
  AllowedOrigins:
    Type: String
    Default: "*"
    Description: The sites that may call the API from a browser, separated by commas.
  WebhookEndpoints:
    Type: String
    Default: ""
    Description: Where events are sent, separated by commas. Each is a URL and then its event types, such as https://lms.example/hook access.*
    AllowedPattern: '((https://|http://127\.0\.0\.1:)[^\s,]+( +[a-z_.*]+)+(, *|$))*'
  RequestsPerSecond:
    Type: Number
    Default: 1000
    Description: Beyond this rate, the API answers 429.
    MinValue: 1
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [7, 14, 30, 90, 180, 365]
  AccessLogs:
    Type: String
    Default: "false"
    Description: Logs each request at the API's edge. The account must already have given API Gateway a role for logging.
    AllowedValues: ["true", "false"]

Rules:
  AnIssuerNeedsAnAudience:
    RuleCondition: !Not [!Equals [!Ref Issuer, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref Audience, ""]]
        AssertDescription: Name the Audience that your Issuer's tokens carry.

Conditions:
  OwnPool: !Equals [!Ref Issuer, ""]
  HasConsoleClient: !Not [!Equals [!Ref ConsoleClientId, ""]]
  HasSignInMail: !Not [!Equals [!Ref SignInMailIdentity, ""]]
  HasAccessLogs: !Equals [!Ref AccessLogs, "true"]
  HasPublicUrl: !Not [!Equals [!Ref PublicUrl, ""]]
  HasWebhooks: !Not [!Equals [!Ref WebhookEndpoints, ""]]

Globals:
  Function:
    Runtime: java25
    Architectures: [arm64]
    MemorySize: 1024
    Timeout: 30
    Tracing: Active
    LoggingConfig: {LogGroup: !Ref Logs}

Resources:
  # -------------------- Edge, bus and logs --------------------------------------------------------

  Api:
    Type: AWS::Serverless::Api
    Properties:
      Name: !Ref AWS::StackName
      StageName: v1
      OpenApiVersion: 3.0.1
      EndpointConfiguration: {Type: REGIONAL}
      # Tracing begins in the functions: a trace here would hold the URL, and so a pay link's secret.
      # A browser gets a PDF only so. It rules out SAM's Cors, so the functions answer preflights.
      BinaryMediaTypes: ["*~1*"]
      MethodSettings:
        - {ResourcePath: "/*", HttpMethod: "*", ThrottlingRateLimit: !Ref RequestsPerSecond, ThrottlingBurstLimit: !Ref RequestsPerSecond}
      # The resource and not the path, which may hold a pay link's secret.
      AccessLogSetting: !If
        - HasAccessLogs
        - DestinationArn: !GetAtt Logs.Arn
          Format: '{"message": "access", "request_id": "$context.requestId", "method": "$context.httpMethod", "resource": "$context.resourcePath", "status": "$context.status", "millis": "$context.responseLatency"}'
        - !Ref AWS::NoValue
      GatewayResponses:
        MISSING_AUTHENTICATION_TOKEN:
          StatusCode: 404
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'", Access-Control-Allow-Origin: "'*'"}}
          ResponseTemplates:
            application/json: '{"type": "about:blank", "title": "Not Found", "status": 404, "code": "not_found", "detail": "There is no such route."}'
        REQUEST_TOO_LARGE:
          StatusCode: 413
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'", Access-Control-Allow-Origin: "'*'"}}
          ResponseTemplates:
            application/json: '{"type": "about:blank", "title": "Content Too Large", "status": 413, "code": "too_large", "detail": "The body is too large."}'
        THROTTLED:
          StatusCode: 429
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'", Access-Control-Allow-Origin: "'*'", Retry-After: "'1'"}}
          ResponseTemplates:
            application/json: '{"type": "about:blank", "title": "Too Many Requests", "status": 429, "code": "throttled", "detail": "Slow down."}'
        DEFAULT_5XX:
          StatusCode: 503
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'", Access-Control-Allow-Origin: "'*'", Retry-After: "'2'"}}
          ResponseTemplates:
            application/json: '{"type": "about:blank", "title": "Service Unavailable", "status": 503, "code": "unavailable", "detail": "The request could not be finished."}'
      # SAM deploys the API again when this text changes, so x-function makes a renamed function do that.
      # The console goes by name: it needs the pool's client, whose callback needs this API.
      DefinitionBody:
        openapi: 3.0.1
        info: {title: !Ref AWS::StackName, version: "1"}
        paths:
          # BEGIN ./matricula generate
          /cohorts:
            get: &EnrollmentApi
              x-function: !Sub ${AWS::StackName}-enrollment-api
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${EnrollmentApiAliaslive}/invocations
            options: *EnrollmentApi
          /cohorts/{id}: {get: *EnrollmentApi, put: *EnrollmentApi, patch: *EnrollmentApi, options: *EnrollmentApi}
          /cohorts/{id}/cancel: {post: *EnrollmentApi, options: *EnrollmentApi}
          /cohorts/{id}/quote: {get: *EnrollmentApi, options: *EnrollmentApi}
          /promo-codes/{code}: {put: *EnrollmentApi, delete: *EnrollmentApi, options: *EnrollmentApi}
          /promo-codes: {get: *EnrollmentApi, options: *EnrollmentApi}
          /cohorts/{id}/enrollments: {post: *EnrollmentApi, get: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments/{id}: {get: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments/{id}/cancel: {post: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments/{id}/approve: {post: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments/{id}/reject: {post: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments/{id}/extend: {post: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments/{id}/transfer: {post: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments/{id}/student: {patch: *EnrollmentApi, options: *EnrollmentApi}
          /cohorts/{id}/orders: {post: *EnrollmentApi, options: *EnrollmentApi}
          /orders: {get: *EnrollmentApi, options: *EnrollmentApi}
          /me/orders: {get: *EnrollmentApi, options: *EnrollmentApi}
          /orders/{id}: {get: *EnrollmentApi, options: *EnrollmentApi}
          /orders/{id}/attendees: {post: *EnrollmentApi, options: *EnrollmentApi}
          /orders/{id}/attendees/{enrollment_id}: {delete: *EnrollmentApi, options: *EnrollmentApi}
          /orders/{id}/cancel: {post: *EnrollmentApi, options: *EnrollmentApi}
          /orders/{id}/credit: {post: *EnrollmentApi, options: *EnrollmentApi}
          /orders/{id}/extend: {post: *EnrollmentApi, options: *EnrollmentApi}
          /orders/{id}/buyer: {patch: *EnrollmentApi, options: *EnrollmentApi}
          /me: {get: *EnrollmentApi, put: *EnrollmentApi, options: *EnrollmentApi}
          /me/enrollments: {get: *EnrollmentApi, options: *EnrollmentApi}
          /enrollments: {get: *EnrollmentApi, options: *EnrollmentApi}
          /cohorts/{id}/roster: {post: *EnrollmentApi, options: *EnrollmentApi}
          /students/erase:
            post: &ErasureApi
              x-function: !Sub ${AWS::StackName}-erasure-api
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ErasureApiAliaslive}/invocations
            options: *ErasureApi
          /enrollments/{id}/invoice:
            get: &PaymentsApi
              x-function: !Sub ${AWS::StackName}-payments-api
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PaymentsApiAliaslive}/invocations
            options: *PaymentsApi
          /enrollments/{id}/payments: {post: *PaymentsApi, options: *PaymentsApi}
          /enrollments/{id}/payments/{payment_id}/void: {post: *PaymentsApi, options: *PaymentsApi}
          /enrollments/{id}/payments/{payment_id}/assign: {post: *PaymentsApi, options: *PaymentsApi}
          /enrollments/{id}/keep: {post: *PaymentsApi, options: *PaymentsApi}
          /enrollments/{id}/refunds: {post: *PaymentsApi, options: *PaymentsApi}
          /orders/{id}/invoice: {get: *PaymentsApi, options: *PaymentsApi}
          /orders/{id}/payments: {post: *PaymentsApi, options: *PaymentsApi}
          /orders/{id}/payments/{payment_id}/void: {post: *PaymentsApi, options: *PaymentsApi}
          /orders/{id}/payments/{payment_id}/assign: {post: *PaymentsApi, options: *PaymentsApi}
          /orders/{id}/keep: {post: *PaymentsApi, options: *PaymentsApi}
          /orders/{id}/refunds: {post: *PaymentsApi, options: *PaymentsApi}
          /enrollments/{id}/instalments/{number}: {patch: *PaymentsApi, options: *PaymentsApi}
          /refunds/{id}/settle: {post: *PaymentsApi, options: *PaymentsApi}
          /refunds/{id}/retry: {post: *PaymentsApi, options: *PaymentsApi}
          /ledger: {get: *PaymentsApi, options: *PaymentsApi}
          /pay/{token}: {get: *PaymentsApi, post: *PaymentsApi}
          /webhooks/gateway:
            post: &PaymentsWebhooks
              x-function: !Sub ${AWS::StackName}-payments-webhooks
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PaymentsWebhooksAliaslive}/invocations
          /webhooks/stripe: {post: *PaymentsWebhooks}
          /enrollments/{id}/access:
            get: &LearningApi
              x-function: !Sub ${AWS::StackName}-learning-api
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LearningApiAliaslive}/invocations
            options: *LearningApi
          /enrollments/{id}/completion: {post: *LearningApi, options: *LearningApi}
          /cohorts/{id}/completions: {post: *LearningApi, options: *LearningApi}
          /enrollments/{id}/certificate:
            get: &CertificationApi
              x-function: !Sub ${AWS::StackName}-certification-api
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${CertificationApiAliaslive}/invocations
            options: *CertificationApi
          /certificates/{number}: {get: *CertificationApi, options: *CertificationApi}
          /certificates/{number}/revoke: {post: *CertificationApi, options: *CertificationApi}
          /certificates/{number}/rename: {post: *CertificationApi, options: *CertificationApi}
          /certificates/{number}/pdf:
            get: &CertificatePdf
              x-function: !Sub ${AWS::StackName}-certificate-pdf
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${CertificatePdfAliaslive}/invocations
            options: *CertificatePdf
          /cohorts/{id}/seats:
            get: &ReportingApi
              x-function: !Sub ${AWS::StackName}-reporting-api
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ReportingApiAliaslive}/invocations
            options: *ReportingApi
          /cohorts/{id}/report: {get: *ReportingApi, options: *ReportingApi}
          /enrollments/{id}/timeline: {get: *ReportingApi, options: *ReportingApi}
          /orders/{id}/timeline: {get: *ReportingApi, options: *ReportingApi}
          /ops/health: {get: *ReportingApi, options: *ReportingApi}
          /ops/rebuild: {post: *ReportingApi, options: *ReportingApi}
          /ops/dead-letters: {get: *ReportingApi, options: *ReportingApi}
          /ops/dead-letters/redrive: {post: *ReportingApi, options: *ReportingApi}
          /ops/dead-letters/{id}/redrive: {post: *ReportingApi, options: *ReportingApi}
          /ops/dead-letters/{id}/discard: {post: *ReportingApi, options: *ReportingApi}
          /console:
            get: &Console
              x-function: !Sub ${AWS::StackName}-console
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:${AWS::StackName}-console:live/invocations
          /console/{file}: {get: *Console}
          # END

  Bus:
    Type: AWS::Events::EventBus
    Properties:
      Name: !Ref AWS::StackName

  # One group for all functions, so that one search follows a correlation id.
  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  TelemetryPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: ["logs:CreateLogStream", "logs:PutLogEvents"], Resource: !GetAtt Logs.Arn}
          - {Effect: Allow, Action: ["xray:PutTraceSegments", "xray:PutTelemetryRecords"], Resource: "*"}

  # A routed function has Digest as its PARAMETERS and as its version's description. No code reads
  # it: a changed parameter thereby publishes a new version, and the alias moves to that.
  Settings:
    Type: Custom::Settings
    Properties:
      ServiceToken: !GetAtt SettingsResource.Arn
      ServiceTimeout: 300
      AdminEmail: !Ref AdminEmail
      Pool: !If [OwnPool, own, none]
      Values: [!Ref SchoolName, !Ref Issuer, !Ref Audience, !Ref ConsoleClientId, !Ref RolesClaim, !Ref TrustIssuerAddresses, !Ref PublicUrl, !Ref AllowedOrigins]

  SettingsRole:
    Type: AWS::IAM::Role
    Properties: &lambda-role
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: "sts:AssumeRole"}]
      ManagedPolicyArns: [!Ref TelemetryPolicy]

  SettingsResource:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-settings-resource
      CodeUri: functions/enrollment/target/function-accounts.zip
      Handler: dev.matricula.enrollment.accounts.SettingsResource
      Role: !GetAtt SettingsRole.Arn
      Environment:
        Variables:
          USER_POOL: !If [OwnPool, !Ref UserPool, ""]

  # -------------------- Outbox and relay ----------------------------------------------------------

  OutboxTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      StreamSpecification: {StreamViewType: NEW_IMAGE}
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}

  RelayRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: ["dynamodb:Scan", "dynamodb:BatchWriteItem"], Resource: !GetAtt OutboxTable.Arn}
              - Effect: Allow
                Action: ["dynamodb:DescribeStream", "dynamodb:GetRecords", "dynamodb:GetShardIterator"]
                Resource: !GetAtt OutboxTable.StreamArn
              - {Effect: Allow, Action: ["dynamodb:ListStreams"], Resource: "*"}
              - {Effect: Allow, Action: ["events:PutEvents"], Resource: !GetAtt Bus.Arn}

  Relay:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-relay
      CodeUri: functions/relay/target/function.zip
      Handler: dev.matricula.relay.Relay
      Role: !GetAtt RelayRole.Arn
      Environment: &relay-environment
        Variables:
          OUTBOX_TABLE: !Ref OutboxTable
          BUS: !Ref Bus
      Events:
        Inserts:
          Type: DynamoDB
          Properties:
            Stream: !GetAtt OutboxTable.StreamArn
            StartingPosition: TRIM_HORIZON
            BatchSize: 100
            ParallelizationFactor: 4
            FunctionResponseTypes: [ReportBatchItemFailures]
            FilterCriteria: {Filters: [{Pattern: '{"eventName": ["INSERT"]}'}]}
            # Giving up loses nothing, since the sweep finds the item, and it keeps the shard moving.
            MaximumRetryAttempts: 2
            MaximumRecordAgeInSeconds: 300

  OutboxSweep:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-outbox-sweep
      CodeUri: functions/relay/target/function.zip
      Handler: dev.matricula.relay.OutboxSweep
      Role: !GetAtt RelayRole.Arn
      Timeout: 55
      Environment: *relay-environment
      Events: &sweep
        Sweep: {Type: Schedule, Properties: {Schedule: rate(1 minute), Input: '{"command": "sweep"}'}}

  # -------------------- Enrollment ----------------------------------------------------------------

  EnrollmentTable: &indexed-table
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      TimeToLiveSpecification: {AttributeName: expires_at, Enabled: true}
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
        - {AttributeName: agenda, AttributeType: S}
        - {AttributeName: due, AttributeType: "N"}
      GlobalSecondaryIndexes:
        - IndexName: agenda
          KeySchema: [{AttributeName: agenda, KeyType: HASH}, {AttributeName: due, KeyType: RANGE}]
          Projection: {ProjectionType: KEYS_ONLY}

  EnrollmentRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:PutItem", "dynamodb:DeleteItem", "dynamodb:ConditionCheckItem", "dynamodb:Scan"]
                Resource: !GetAtt EnrollmentTable.Arn
              - {Effect: Allow, Action: ["dynamodb:Query"], Resource: !Sub "${EnrollmentTable.Arn}/index/agenda"}
              - &write-outbox
                Effect: Allow
                Action: ["dynamodb:PutItem"]
                Resource: !GetAtt OutboxTable.Arn
              - Effect: Allow
                Action: &consume ["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes", "sqs:GetQueueUrl", "sqs:ChangeMessageVisibility"]
                Resource: [!GetAtt EnrollmentQueue.Arn, !GetAtt AdmissionQueue.Arn]
              # By name: a reference would close the circle of role, machine and function.
              - Effect: Allow
                Action: ["states:StartExecution"]
                Resource:
                  - &saga-arn !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-saga
                  - &timer-arn !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-timer
              # This action has no resource type. The token is what limits it.
              - {Effect: Allow, Action: ["states:SendTaskSuccess"], Resource: "*"}

  EnrollmentApi:
    Type: AWS::Serverless::Function
    # New code publishes only once the rules are new, or the bus would drop a type that they lack.
    DependsOn: &rules [EnrollmentRule, AdmissionRule, PaymentsRule, LearningRule, CertificationRule, MailRule, WebhooksRule, ReportingRule]
    Properties:
      FunctionName: !Sub ${AWS::StackName}-enrollment-api
      CodeUri: functions/enrollment/target/function.zip
      Handler: dev.matricula.enrollment.EnrollmentContext$Api
      Role: !GetAtt EnrollmentRole.Arn
      <<: &routed
        Timeout: 28
        AutoPublishAlias: live
        AutoPublishAliasAllProperties: true
        VersionDescription: !GetAtt Settings.Digest
        SnapStart: {ApplyOn: PublishedVersions}
        Events:
          KeepSnapshot: {Type: Schedule, Properties: {Schedule: rate(1 day)}}
      Environment:
        Variables:
          TABLE: !Ref EnrollmentTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: &with-sign-in
            <<: &without-sign-in
              PUBLIC_URL: !Ref PublicUrl
              ALLOWED_ORIGINS: !Ref AllowedOrigins
              PARAMETERS: !GetAtt Settings.Digest
            ISSUER: &issuer !If [OwnPool, !GetAtt UserPool.ProviderURL, !Ref Issuer]
            AUDIENCE: !If [OwnPool, any-client-of-the-issuer, !Sub "${Audience},${ConsoleClientId}"]
            ROLES_CLAIM: !Ref RolesClaim
            TRUST_ADDRESSES: !Ref TrustIssuerAddresses

  # One for the function. SAM's Api events would add one for each route, to a policy of at most 20 KB.
  EnrollmentApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref EnrollmentApi.Alias
      <<: &api-may-invoke
        Action: lambda:InvokeFunction
        Principal: apigateway.amazonaws.com
        SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  # Apart from EnrollmentRole, so that no other function can delete an account.
  ErasureRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:PutItem", "dynamodb:DeleteItem"]
                Resource: !GetAtt EnrollmentTable.Arn
              - *write-outbox

  ErasureApi:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-erasure-api
      CodeUri: functions/enrollment/target/function-accounts.zip
      Handler: dev.matricula.enrollment.EnrollmentContext$ErasureApi
      Role: !GetAtt ErasureRole.Arn
      <<: *routed
      Environment:
        Variables:
          TABLE: !Ref EnrollmentTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: *with-sign-in
          USER_POOL: !If [OwnPool, !Ref UserPool, ""]

  ErasureApiPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref ErasureApi.Alias}

  EnrollmentEvents:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-enrollment-events
      CodeUri: functions/enrollment/target/function.zip
      Handler: dev.matricula.enrollment.EnrollmentContext$Events
      Role: !GetAtt EnrollmentRole.Arn
      Environment: &enrollment-environment
        Variables:
          TABLE: !Ref EnrollmentTable
          OUTBOX_TABLE: !Ref OutboxTable
          SAGA: *saga-arn
          TIMER: *timer-arn
      Events:
        Messages:
          Type: SQS
          Properties:
            Queue: !GetAtt EnrollmentQueue.Arn
            <<: &batches
              BatchSize: 10
              FunctionResponseTypes: [ReportBatchItemFailures]
              ScalingConfig: {MaximumConcurrency: 5}

  Admission:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-admission
      CodeUri: functions/enrollment/target/function.zip
      Handler: dev.matricula.enrollment.EnrollmentContext$Admission
      Role: !GetAtt EnrollmentRole.Arn
      Environment:
        Variables:
          TABLE: !Ref EnrollmentTable
          OUTBOX_TABLE: !Ref OutboxTable
      Events:
        Messages:
          Type: SQS
          Properties: {<<: *batches, Queue: !GetAtt AdmissionQueue.Arn, ScalingConfig: {MaximumConcurrency: 2}}

  EnrollmentTasks:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-enrollment-tasks
      CodeUri: functions/enrollment/target/function.zip
      Handler: dev.matricula.enrollment.EnrollmentContext$Tasks
      Role: !GetAtt EnrollmentRole.Arn
      Timeout: 55
      Environment: *enrollment-environment
      Events: *sweep

  Saga:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-saga
      DefinitionUri: statemachines/enrollment.asl.json
      DefinitionSubstitutions:
        Partition: !Ref AWS::Partition
        EnrollmentTasks: !GetAtt EnrollmentTasks.Arn
        PaymentsTasks: !GetAtt PaymentsTasks.Arn
      Tracing: {Enabled: true}
      Policies:
        - LambdaInvokePolicy: {FunctionName: !Ref EnrollmentTasks}
        - LambdaInvokePolicy: {FunctionName: !Ref PaymentsTasks}

  Timer:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-timer
      DefinitionUri: statemachines/timer.asl.json
      DefinitionSubstitutions:
        EnrollmentTasks: !GetAtt EnrollmentTasks.Arn
      Tracing: {Enabled: true}
      Policies:
        - LambdaInvokePolicy: {FunctionName: !Ref EnrollmentTasks}

  # The smoke check runs it, to see that a function may resume an execution that waits.
  Probe:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-probe
      DefinitionUri: statemachines/probe.asl.json
      DefinitionSubstitutions:
        Partition: !Ref AWS::Partition
        EnrollmentTasks: !GetAtt EnrollmentTasks.Arn
      Policies:
        - LambdaInvokePolicy: {FunctionName: !Ref EnrollmentTasks}

  EnrollmentQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-enrollment
      <<: &queue
        MessageRetentionPeriod: 1209600
        VisibilityTimeout: 180
      RedrivePolicy: {deadLetterTargetArn: !GetAtt EnrollmentDeadQueue.Arn, maxReceiveCount: 7}

  EnrollmentDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-enrollment-dead"}

  EnrollmentRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [certificate.issued, cohort.cancelled, cohort.updated, course.completed, course.restated,
           enrollment.cancelled, enrollment.seat_held, invoice.closed, invoice.paid, invoice.restated,
           invoice.uncovered, invoice.updated, order.cancelled, order.expired, order.on_account, order.paid,
           order.placed, order.reopened, rebuild.requested, roll_call.continued]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt EnrollmentQueue.Arn, DeadLetterConfig: {Arn: !GetAtt EnrollmentDeadQueue.Arn}}

  EnrollmentQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref EnrollmentQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: &events-may-send {Effect: Allow, Principal: {Service: events.amazonaws.com}, Action: "sqs:SendMessage"}
            Resource: !GetAtt EnrollmentQueue.Arn
            Condition: &from-enrollment-rule {ArnEquals: {"aws:SourceArn": !GetAtt EnrollmentRule.Arn}}

  EnrollmentDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref EnrollmentDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt EnrollmentDeadQueue.Arn, Condition: *from-enrollment-rule}]

  AdmissionQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-admission
      <<: *queue
      RedrivePolicy: {deadLetterTargetArn: !GetAtt AdmissionDeadQueue.Arn, maxReceiveCount: 7}

  AdmissionDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-admission-dead"}

  AdmissionRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [cohort.cancelled, cohort.restated, cohort.updated, enrollment.approved, enrollment.cancelled,
           enrollment.expired, enrollment.requested, order.seats_freed, order.seats_released]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt AdmissionQueue.Arn, DeadLetterConfig: {Arn: !GetAtt AdmissionDeadQueue.Arn}}

  AdmissionQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref AdmissionQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *events-may-send
            Resource: !GetAtt AdmissionQueue.Arn
            Condition: &from-admission-rule {ArnEquals: {"aws:SourceArn": !GetAtt AdmissionRule.Arn}}

  AdmissionDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref AdmissionDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt AdmissionDeadQueue.Arn, Condition: *from-admission-rule}]

  # -------------------- Payments ------------------------------------------------------------------

  PaymentsTable: *indexed-table

  GatewaySecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Description: The url, api_key and webhook_secrets of your gateway. While it is empty, the provider is off and its webhooks are refused.
      SecretString: "{}"

  StripeSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Description: The api_key and webhook_secrets of your Stripe account. While it is empty, the provider is off and its webhooks are refused.
      SecretString: "{}"

  PaymentsRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:PutItem"]
                Resource: !GetAtt PaymentsTable.Arn
              - {Effect: Allow, Action: ["dynamodb:Query"], Resource: !Sub "${PaymentsTable.Arn}/index/agenda"}
              - *write-outbox
              - {Effect: Allow, Action: *consume, Resource: [!GetAtt PaymentsQueue.Arn]}
              - Effect: Allow
                Action: ["secretsmanager:GetSecretValue"]
                Resource: [!Ref GatewaySecret, !Ref StripeSecret]

  PaymentsApi:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-payments-api
      CodeUri: functions/payments/target/function.zip
      Handler: dev.matricula.payments.PaymentsContext$Api
      Role: !GetAtt PaymentsRole.Arn
      <<: *routed
      Environment:
        Variables:
          TABLE: !Ref PaymentsTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: *with-sign-in
          GATEWAY_SECRET: !Ref GatewaySecret
          STRIPE_SECRET: !Ref StripeSecret
          SCHOOL_NAME: !Ref SchoolName

  PaymentsApiPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref PaymentsApi.Alias}

  PaymentsWebhooks:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-payments-webhooks
      CodeUri: functions/payments/target/function.zip
      Handler: dev.matricula.payments.PaymentsContext$Webhooks
      Role: !GetAtt PaymentsRole.Arn
      <<: *routed
      Environment:
        Variables:
          TABLE: !Ref PaymentsTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: *without-sign-in
          GATEWAY_SECRET: !Ref GatewaySecret
          STRIPE_SECRET: !Ref StripeSecret

  PaymentsWebhooksPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref PaymentsWebhooks.Alias}

  PaymentsEvents:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-payments-events
      CodeUri: functions/payments/target/function.zip
      Handler: dev.matricula.payments.PaymentsContext$Events
      Role: !GetAtt PaymentsRole.Arn
      Environment: &payments-environment
        Variables:
          TABLE: !Ref PaymentsTable
          OUTBOX_TABLE: !Ref OutboxTable
          GATEWAY_SECRET: !Ref GatewaySecret
          STRIPE_SECRET: !Ref StripeSecret
      Events:
        Messages: {Type: SQS, Properties: {<<: *batches, Queue: !GetAtt PaymentsQueue.Arn}}

  PaymentsTasks:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-payments-tasks
      CodeUri: functions/payments/target/function.zip
      Handler: dev.matricula.payments.PaymentsContext$Tasks
      Role: !GetAtt PaymentsRole.Arn
      Timeout: 55
      Environment: *payments-environment
      Events: *sweep

  PaymentsQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-payments
      <<: *queue
      RedrivePolicy: {deadLetterTargetArn: !GetAtt PaymentsDeadQueue.Arn, maxReceiveCount: 7}

  PaymentsDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-payments-dead"}

  PaymentsRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [enrollment.cancelled, enrollment.corrected, enrollment.erased, enrollment.extended,
           enrollment.instalment_overdue, enrollment.restated, enrollment.transferred, invoice.closed, invoice.paid,
           invoice.uncovered, order.cancelled, order.corrected, order.erased, order.extended, order.on_account,
           order.overdue, order.restated, order.seats_released, refund.requested]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt PaymentsQueue.Arn, DeadLetterConfig: {Arn: !GetAtt PaymentsDeadQueue.Arn}}

  PaymentsQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref PaymentsQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *events-may-send
            Resource: !GetAtt PaymentsQueue.Arn
            Condition: &from-payments-rule {ArnEquals: {"aws:SourceArn": !GetAtt PaymentsRule.Arn}}

  PaymentsDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref PaymentsDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt PaymentsDeadQueue.Arn, Condition: *from-payments-rule}]

  # -------------------- Learning ------------------------------------------------------------------

  LearningTable: &plain-table
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      TimeToLiveSpecification: {AttributeName: expires_at, Enabled: true}
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}

  LearningRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["dynamodb:BatchGetItem", "dynamodb:PutItem"]
                Resource: !GetAtt LearningTable.Arn
              - *write-outbox
              - {Effect: Allow, Action: *consume, Resource: [!GetAtt LearningQueue.Arn]}

  LearningApi:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-learning-api
      CodeUri: functions/learning/target/function.zip
      Handler: dev.matricula.learning.LearningContext$Api
      Role: !GetAtt LearningRole.Arn
      <<: *routed
      Environment:
        Variables:
          TABLE: !Ref LearningTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: *with-sign-in

  LearningApiPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref LearningApi.Alias}

  LearningEvents:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-learning-events
      CodeUri: functions/learning/target/function.zip
      Handler: dev.matricula.learning.LearningContext$Events
      Role: !GetAtt LearningRole.Arn
      Environment:
        Variables:
          TABLE: !Ref LearningTable
          OUTBOX_TABLE: !Ref OutboxTable
      Events:
        Messages: {Type: SQS, Properties: {<<: *batches, Queue: !GetAtt LearningQueue.Arn}}

  LearningQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-learning
      <<: *queue
      RedrivePolicy: {deadLetterTargetArn: !GetAtt LearningDeadQueue.Arn, maxReceiveCount: 7}

  LearningDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-learning-dead"}

  LearningRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [cohort.updated, enrollment.cancelled, enrollment.cohort_changed, enrollment.confirmed,
           enrollment.corrected, enrollment.erased, enrollment.instalment_due, enrollment.instalment_overdue,
           enrollment.paid_off, enrollment.reopened, enrollment.restated, enrollment.resumed, enrollment.suspended,
           enrollment.transferred]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt LearningQueue.Arn, DeadLetterConfig: {Arn: !GetAtt LearningDeadQueue.Arn}}

  LearningQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref LearningQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *events-may-send
            Resource: !GetAtt LearningQueue.Arn
            Condition: &from-learning-rule {ArnEquals: {"aws:SourceArn": !GetAtt LearningRule.Arn}}

  LearningDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref LearningDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt LearningDeadQueue.Arn, Condition: *from-learning-rule}]

  # -------------------- Certification -------------------------------------------------------------

  CertificationTable: *plain-table

  CertificationRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["dynamodb:BatchGetItem", "dynamodb:PutItem", "dynamodb:DeleteItem"]
                Resource: !GetAtt CertificationTable.Arn
              - *write-outbox
              - {Effect: Allow, Action: *consume, Resource: [!GetAtt CertificationQueue.Arn]}

  CertificationApi:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-certification-api
      CodeUri: functions/certification/target/function.zip
      Handler: dev.matricula.certification.CertificationContext$Api
      Role: !GetAtt CertificationRole.Arn
      <<: *routed
      Environment:
        Variables:
          TABLE: !Ref CertificationTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: *with-sign-in
          SCHOOL_NAME: !Ref SchoolName

  CertificationApiPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref CertificationApi.Alias}

  CertificatePdf:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-certificate-pdf
      CodeUri: functions/certification/target/function.zip
      Handler: dev.matricula.certification.CertificationContext$Pdf
      Role: !GetAtt CertificationRole.Arn
      <<: *routed
      Environment:
        Variables:
          TABLE: !Ref CertificationTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: *without-sign-in
          SCHOOL_NAME: !Ref SchoolName

  CertificatePdfPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref CertificatePdf.Alias}

  CertificationEvents:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-certification-events
      CodeUri: functions/certification/target/function.zip
      Handler: dev.matricula.certification.CertificationContext$Events
      Role: !GetAtt CertificationRole.Arn
      Environment:
        Variables:
          TABLE: !Ref CertificationTable
          OUTBOX_TABLE: !Ref OutboxTable
      Events:
        Messages: {Type: SQS, Properties: {<<: *batches, Queue: !GetAtt CertificationQueue.Arn}}

  CertificationQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-certification
      <<: *queue
      RedrivePolicy: {deadLetterTargetArn: !GetAtt CertificationDeadQueue.Arn, maxReceiveCount: 7}

  CertificationDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-certification-dead"}

  CertificationRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [course.completed, enrollment.cancelled, enrollment.corrected, enrollment.erased, enrollment.expired,
           enrollment.paid_off, enrollment.restated]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt CertificationQueue.Arn, DeadLetterConfig: {Arn: !GetAtt CertificationDeadQueue.Arn}}

  CertificationQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref CertificationQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *events-may-send
            Resource: !GetAtt CertificationQueue.Arn
            Condition: &from-certification-rule {ArnEquals: {"aws:SourceArn": !GetAtt CertificationRule.Arn}}

  CertificationDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref CertificationDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt CertificationDeadQueue.Arn, Condition: *from-certification-rule}]

  # -------------------- Notifications -------------------------------------------------------------

  NotificationsTable: *plain-table

  NotificationsRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["dynamodb:BatchGetItem", "dynamodb:PutItem"]
                Resource: !GetAtt NotificationsTable.Arn
              - {Effect: Allow, Action: *consume, Resource: [!GetAtt MailQueue.Arn, !GetAtt WebhooksQueue.Arn]}
              - {Effect: Allow, Action: ["secretsmanager:GetSecretValue"], Resource: !Ref WebhookSecret}
              - Effect: Allow
                Action: ["ses:SendEmail"]
                Resource:
                  - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                  - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/*
                Condition: {StringEquals: {"ses:FromAddress": !Ref SenderEmail}}

  MailEvents:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-mail-events
      CodeUri: functions/notifications/target/function.zip
      Handler: dev.matricula.notifications.NotificationsContext$Mail
      Role: !GetAtt NotificationsRole.Arn
      Environment:
        Variables:
          TABLE: !Ref NotificationsTable
          SCHOOL_NAME: !Ref SchoolName
          SENDER: !Ref SenderEmail
          PUBLIC_URL: &api-url !If [HasPublicUrl, !Ref PublicUrl, !Sub "https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/v1"]
      Events:
        # One at a time, so that a crash repeats one mail and not ten.
        Messages:
          Type: SQS
          Properties: {<<: *batches, Queue: !GetAtt MailQueue.Arn, BatchSize: 1, ScalingConfig: {MaximumConcurrency: 2}}

  MailQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-mail
      <<: *queue
      RedrivePolicy: {deadLetterTargetArn: !GetAtt MailDeadQueue.Arn, maxReceiveCount: 7}

  MailDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-mail-dead"}

  MailRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [certificate.issued, certificate.name_needed, certificate.revoked, enrollment.applied, enrollment.approved,
           enrollment.cancelled, enrollment.cohort_changed, enrollment.confirmed, enrollment.corrected,
           enrollment.erased, enrollment.expired, enrollment.extended, enrollment.instalment_due,
           enrollment.instalment_overdue, enrollment.paid_off, enrollment.reminded, enrollment.reopened,
           enrollment.resumed, enrollment.seat_held, enrollment.suspended, enrollment.transferred,
           enrollment.waitlisted, invoice.closed, invoice.issued, invoice.paid, invoice.restated, invoice.uncovered,
           invoice.updated, order.cancelled, order.cohort_changed, order.corrected, order.erased, order.expired,
           order.extended, order.on_account, order.overdue, order.paid, order.placed, order.reminded, order.reopened,
           order.seats_released, payment.refunded, payment.voided]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt MailQueue.Arn, DeadLetterConfig: {Arn: !GetAtt MailDeadQueue.Arn}}

  MailQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref MailQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *events-may-send
            Resource: !GetAtt MailQueue.Arn
            Condition: &from-mail-rule {ArnEquals: {"aws:SourceArn": !GetAtt MailRule.Arn}}

  MailDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref MailDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt MailDeadQueue.Arn, Condition: *from-mail-rule}]

  WebhookEvents:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-webhook-events
      CodeUri: functions/notifications/target/function.zip
      Handler: dev.matricula.notifications.NotificationsContext$Webhooks
      Role: !GetAtt NotificationsRole.Arn
      Environment:
        Variables:
          TABLE: !Ref NotificationsTable
          ENDPOINTS: !Ref WebhookEndpoints
          WEBHOOK_SECRET: !Ref WebhookSecret
      Events:
        Messages: {Type: SQS, Properties: {<<: *batches, Queue: !GetAtt WebhooksQueue.Arn, BatchSize: 1}}

  WebhookSecret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Signs outgoing webhooks. Receivers put whsec_ before the key.
      # Letters and digits are valid Base64. The list repeats the flag, which the emulator ignores.
      GenerateSecretString:
        SecretStringTemplate: "{}"
        GenerateStringKey: key
        PasswordLength: 44
        ExcludePunctuation: true
        ExcludeCharacters: '!"#$%&''()*+,-./:;<=>?@[\]^_`{|}~'

  # Thirty tries, at gaps that grow to an hour, last about a day.
  WebhooksQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-webhooks
      <<: *queue
      RedrivePolicy: {deadLetterTargetArn: !GetAtt WebhooksDeadQueue.Arn, maxReceiveCount: 30}

  WebhooksDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-webhooks-dead"}

  WebhooksRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      State: !If [HasWebhooks, ENABLED, DISABLED]
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [{prefix: access.}, {prefix: certificate.}, {prefix: cohort.}, {prefix: course.}, {prefix: enrollment.},
           {prefix: invoice.}, {prefix: order.}, {prefix: payment.}, {prefix: refund.}]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt WebhooksQueue.Arn, DeadLetterConfig: {Arn: !GetAtt WebhooksDeadQueue.Arn}}

  WebhooksQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref WebhooksQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *events-may-send
            Resource: !GetAtt WebhooksQueue.Arn
            Condition: &from-webhooks-rule {ArnEquals: {"aws:SourceArn": !GetAtt WebhooksRule.Arn}}

  WebhooksDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref WebhooksDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt WebhooksDeadQueue.Arn, Condition: *from-webhooks-rule}]

  # -------------------- Reporting -----------------------------------------------------------------

  ReportingTable: *indexed-table

  ReportingRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *lambda-role
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:PutItem", "dynamodb:DeleteItem"]
                Resource: !GetAtt ReportingTable.Arn
              - {Effect: Allow, Action: ["dynamodb:Query"], Resource: !Sub "${ReportingTable.Arn}/index/agenda"}
              - *write-outbox
              - Effect: Allow
                Action: *consume
                Resource:
                  - !GetAtt ReportingQueue.Arn
                  - !GetAtt EnrollmentDeadQueue.Arn
                  - !GetAtt AdmissionDeadQueue.Arn
                  - !GetAtt PaymentsDeadQueue.Arn
                  - !GetAtt LearningDeadQueue.Arn
                  - !GetAtt CertificationDeadQueue.Arn
                  - !GetAtt MailDeadQueue.Arn
                  - !GetAtt WebhooksDeadQueue.Arn
                  - !GetAtt ReportingDeadQueue.Arn
              - Effect: Allow
                Action: ["sqs:SendMessage", "sqs:GetQueueUrl"]
                Resource:
                  - !GetAtt EnrollmentQueue.Arn
                  - !GetAtt AdmissionQueue.Arn
                  - !GetAtt PaymentsQueue.Arn
                  - !GetAtt LearningQueue.Arn
                  - !GetAtt CertificationQueue.Arn
                  - !GetAtt MailQueue.Arn
                  - !GetAtt WebhooksQueue.Arn
                  - !GetAtt ReportingQueue.Arn

  ReportingApi:
    Type: AWS::Serverless::Function
    DependsOn: *rules
    Properties:
      FunctionName: !Sub ${AWS::StackName}-reporting-api
      CodeUri: functions/reporting/target/function.zip
      Handler: dev.matricula.reporting.ReportingContext$Api
      Role: !GetAtt ReportingRole.Arn
      <<: *routed
      Environment:
        Variables:
          TABLE: !Ref ReportingTable
          OUTBOX_TABLE: !Ref OutboxTable
          <<: *with-sign-in

  ReportingApiPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref ReportingApi.Alias}

  ReportingEvents:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-reporting-events
      CodeUri: functions/reporting/target/function.zip
      Handler: dev.matricula.reporting.ReportingContext$Events
      Role: !GetAtt ReportingRole.Arn
      Environment:
        Variables:
          TABLE: !Ref ReportingTable
      Events:
        Messages: {Type: SQS, Properties: {<<: *batches, Queue: !GetAtt ReportingQueue.Arn}}

  DeadLetterQueues:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-dead-letter-queues
      CodeUri: functions/reporting/target/function.zip
      Handler: dev.matricula.reporting.ReportingContext$DeadLetterQueues
      Role: !GetAtt ReportingRole.Arn
      Environment:
        Variables:
          TABLE: !Ref ReportingTable
      Events:
        Enrollment: {Type: SQS, Properties: {Queue: !GetAtt EnrollmentDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}
        Admission: {Type: SQS, Properties: {Queue: !GetAtt AdmissionDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}
        Payments: {Type: SQS, Properties: {Queue: !GetAtt PaymentsDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}
        Learning: {Type: SQS, Properties: {Queue: !GetAtt LearningDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}
        Certification: {Type: SQS, Properties: {Queue: !GetAtt CertificationDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}
        Mail: {Type: SQS, Properties: {Queue: !GetAtt MailDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}
        Webhooks: {Type: SQS, Properties: {Queue: !GetAtt WebhooksDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}
        Reporting: {Type: SQS, Properties: {Queue: !GetAtt ReportingDeadQueue.Arn, FunctionResponseTypes: [ReportBatchItemFailures]}}

  ReportingQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-reporting
      <<: *queue
      RedrivePolicy: {deadLetterTargetArn: !GetAtt ReportingDeadQueue.Arn, maxReceiveCount: 7}

  ReportingDeadQueue:
    Type: AWS::SQS::Queue
    Properties: {<<: *queue, QueueName: !Sub "${AWS::StackName}-reporting-dead"}

  ReportingRule:
    Type: AWS::Events::Rule
    Properties:
      EventBusName: !Ref Bus
      EventPattern:
        source: [matricula]
        detail-type:
          # BEGIN ./matricula generate
          [{prefix: access.}, {prefix: certificate.}, {prefix: cohort.}, {prefix: course.}, {prefix: enrollment.},
           {prefix: invoice.}, {prefix: order.}, {prefix: outbox.}, {prefix: payment.}, {prefix: refund.}]
          # END
      Targets:
        - {Id: queue, Arn: !GetAtt ReportingQueue.Arn, DeadLetterConfig: {Arn: !GetAtt ReportingDeadQueue.Arn}}

  ReportingQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref ReportingQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *events-may-send
            Resource: !GetAtt ReportingQueue.Arn
            Condition: &from-reporting-rule {ArnEquals: {"aws:SourceArn": !GetAtt ReportingRule.Arn}}

  ReportingDeadQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref ReportingDeadQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{<<: *events-may-send, Resource: !GetAtt ReportingDeadQueue.Arn, Condition: *from-reporting-rule}]

  # -------------------- Console -------------------------------------------------------------------

  ConsoleRole:
    Type: AWS::IAM::Role
    Properties: *lambda-role

  Console:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-console
      CodeUri: functions/console/target/function.zip
      Handler: dev.matricula.console.Console
      Role: !GetAtt ConsoleRole.Arn
      <<: *routed
      Environment:
        Variables:
          <<: *without-sign-in
          SCHOOL_NAME: !Ref SchoolName
          ISSUER: *issuer
          CLIENT_ID: !If [OwnPool, !Ref UserPoolClient, !If [HasConsoleClient, !Ref ConsoleClientId, !Select [0, !Split [",", !Ref Audience]]]]

  ConsolePermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *api-may-invoke, FunctionName: !Ref Console.Alias}

  # -------------------- Alarms and dashboard ------------------------------------------------------

  Alarms:
    Type: AWS::SNS::Topic
    Properties:
      Subscription: [{Protocol: email, Endpoint: !Ref AdminEmail}]

  OutboxLagMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.message = "outbox_swept" }'
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: OutboxLag, MetricValue: "$.lag_seconds"}]

  OutboxLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: &alarm
        Namespace: !Sub Matricula/${AWS::StackName}
        Statistic: Maximum
        Period: 300
        EvaluationPeriods: 1
        ComparisonOperator: GreaterThanThreshold
        Threshold: 0
        TreatMissingData: notBreaching
        AlarmActions: [!Ref Alarms]
      AlarmDescription: Events wait in the outbox, or the sweep does not run. See docs/school/operations.md.
      MetricName: OutboxLag
      EvaluationPeriods: 2
      Threshold: 120
      TreatMissingData: breaching

  DeadLettersMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      <<: &health-report
        LogGroupName: !Ref Logs
        FilterPattern: '{ $.message = "health" }'
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: DeadLetters, MetricValue: "$.dead_letters"}]

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: There are dead letters, or no health report crosses the bus. See docs/school/operations.md.
      MetricName: DeadLetters
      EvaluationPeriods: 2
      TreatMissingData: breaching

  StuckSagasMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      <<: *health-report
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: StuckSagas, MetricValue: "$.stuck_sagas"}]

  StuckSagasAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: Seats are still held well past their deadline. See docs/school/operations.md.
      MetricName: StuckSagas

  OverdueRefundsMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      <<: *health-report
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: OverdueRefunds, MetricValue: "$.overdue_refunds"}]

  OverdueRefundsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: A refund has been owed for three days. See docs/school/operations.md.
      MetricName: OverdueRefunds

  UnmatchedMoneyMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      <<: *health-report
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: UnmatchedMoney, MetricValue: "$.unmatched_money"}]

  UnmatchedMoneyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: Money has come for which there is no invoice. See docs/school/operations.md.
      MetricName: UnmatchedMoney
      Statistic: Minimum
      EvaluationPeriods: 2

  MoneyForStaffMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      <<: *health-report
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: MoneyForStaff, MetricValue: "$.money_for_staff"}]

  MoneyForStaffAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: A refund has failed, or money waits for a decision. See docs/school/operations.md.
      MetricName: MoneyForStaff

  CheckoutFailuresMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      <<: *health-report
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: CheckoutFailures, MetricValue: "$.checkout_failures"}]

  CheckoutFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: A provider opens no checkout for students who press Pay. See docs/school/operations.md.
      MetricName: CheckoutFailures

  BreakerOpenMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.message = "breaker_open" }'
      MetricTransformations: [{MetricNamespace: !Sub "Matricula/${AWS::StackName}", MetricName: BreakerOpen, MetricValue: "1"}]

  BreakerOpenAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: A provider or a webhook endpoint keeps failing. See docs/school/operations.md.
      MetricName: BreakerOpen
      Statistic: Sum

  # A queue that nobody takes from. The webhooks' own is left out, since its retries last a day.
  EnrollmentStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: &stall
        <<: *alarm
        Namespace: AWS/SQS
        MetricName: ApproximateAgeOfOldestMessage
        Threshold: 1800
      Dimensions: [{Name: QueueName, Value: !GetAtt EnrollmentQueue.QueueName}]
  AdmissionStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *stall, Dimensions: [{Name: QueueName, Value: !GetAtt AdmissionQueue.QueueName}]}
  PaymentsStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *stall, Dimensions: [{Name: QueueName, Value: !GetAtt PaymentsQueue.QueueName}]}
  LearningStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *stall, Dimensions: [{Name: QueueName, Value: !GetAtt LearningQueue.QueueName}]}
  CertificationStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *stall, Dimensions: [{Name: QueueName, Value: !GetAtt CertificationQueue.QueueName}]}
  MailStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *stall, Dimensions: [{Name: QueueName, Value: !GetAtt MailQueue.QueueName}]}
  ReportingStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *stall, Dimensions: [{Name: QueueName, Value: !GetAtt ReportingQueue.QueueName}]}
  EnrollmentDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: &dead-stall
        <<: *stall
        Threshold: 900
      Dimensions: [{Name: QueueName, Value: !GetAtt EnrollmentDeadQueue.QueueName}]
  AdmissionDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *dead-stall, Dimensions: [{Name: QueueName, Value: !GetAtt AdmissionDeadQueue.QueueName}]}
  PaymentsDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *dead-stall, Dimensions: [{Name: QueueName, Value: !GetAtt PaymentsDeadQueue.QueueName}]}
  LearningDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *dead-stall, Dimensions: [{Name: QueueName, Value: !GetAtt LearningDeadQueue.QueueName}]}
  CertificationDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *dead-stall, Dimensions: [{Name: QueueName, Value: !GetAtt CertificationDeadQueue.QueueName}]}
  MailDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *dead-stall, Dimensions: [{Name: QueueName, Value: !GetAtt MailDeadQueue.QueueName}]}
  ReportingDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *dead-stall, Dimensions: [{Name: QueueName, Value: !GetAtt ReportingDeadQueue.QueueName}]}
  WebhooksDeadStallAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties: {<<: *dead-stall, Dimensions: [{Name: QueueName, Value: !GetAtt WebhooksDeadQueue.QueueName}]}

  FailedSagasAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: A saga has used up its retries. See docs/school/operations.md.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref Saga}]
      Statistic: Sum

  # One alarm for the account and Region, since all of their functions share one concurrency quota.
  ThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: Lambda turns invocations away. See docs/school/operations.md.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Statistic: Sum

  ServerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *alarm
      AlarmDescription: The API answers with 5xx. See docs/school/operations.md.
      Namespace: AWS/ApiGateway
      MetricName: 5XXError
      Dimensions: [{Name: ApiName, Value: !Ref AWS::StackName}, {Name: Stage, Value: v1}]
      Statistic: Sum
      Threshold: 4

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Requests and errors", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["AWS/ApiGateway", "Count", "ApiName", "${AWS::StackName}", "Stage", "v1"],
            ["AWS/ApiGateway", "4XXError", "ApiName", "${AWS::StackName}", "Stage", "v1"],
            ["AWS/ApiGateway", "5XXError", "ApiName", "${AWS::StackName}", "Stage", "v1"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Reply time, p99", "region": "${AWS::Region}", "stat": "p99", "period": 60, "metrics": [
            ["AWS/ApiGateway", "Latency", "ApiName", "${AWS::StackName}", "Stage", "v1"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Outbox lag, seconds", "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
            ["Matricula/${AWS::StackName}", "OutboxLag"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Oldest message, seconds", "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-enrollment"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-admission"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-payments"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-learning"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-certification"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-mail"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-webhooks"],
            ["AWS/SQS", "ApproximateAgeOfOldestMessage", "QueueName", "${AWS::StackName}-reporting"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Sagas", "region": "${AWS::Region}", "stat": "Sum", "period": 60, "metrics": [
            ["AWS/States", "ExecutionsStarted", "StateMachineArn", "${Saga}"],
            ["AWS/States", "ExecutionsSucceeded", "StateMachineArn", "${Saga}"],
            ["AWS/States", "ExecutionsFailed", "StateMachineArn", "${Saga}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {"title": "Needs attention", "region": "${AWS::Region}", "stat": "Maximum", "period": 60, "metrics": [
            ["Matricula/${AWS::StackName}", "DeadLetters"],
            ["Matricula/${AWS::StackName}", "StuckSagas"],
            ["Matricula/${AWS::StackName}", "OverdueRefunds"],
            ["Matricula/${AWS::StackName}", "UnmatchedMoney"],
            ["Matricula/${AWS::StackName}", "MoneyForStaff"],
            ["Matricula/${AWS::StackName}", "CheckoutFailures"],
            ["Matricula/${AWS::StackName}", "BreakerOpen"]]}}
        ]}

  # -------------------- Sign-in, when no issuer is given ------------------------------------------

  UserPool:
    Type: AWS::Cognito::UserPool
    Condition: OwnPool
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      UsernameAttributes: [email]
      UsernameConfiguration: {CaseSensitive: false}
      AutoVerifiedAttributes: [email]
      UserAttributeUpdateSettings: {AttributesRequireVerificationBeforeUpdate: [email]}
      Schema:
        - {Name: email, Required: true, Mutable: true}
        - {Name: name, Required: true, Mutable: true}
      Policies: {PasswordPolicy: {MinimumLength: 12}}
      EmailConfiguration: !If
        - HasSignInMail
        - EmailSendingAccount: DEVELOPER
          From: !Ref SenderEmail
          SourceArn: !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/${SignInMailIdentity}
        - EmailSendingAccount: COGNITO_DEFAULT

  UserPoolDomain:
    Type: AWS::Cognito::UserPoolDomain
    Condition: OwnPool
    Properties:
      UserPoolId: !Ref UserPool
      Domain: !Sub matricula-${Api}
      # The classic pages ignore prompt=login, on which signing out of the console relies.
      ManagedLoginVersion: 2

  SignInPages:
    Type: AWS::Cognito::ManagedLoginBranding
    Condition: OwnPool
    Properties:
      UserPoolId: !Ref UserPool
      ClientId: !Ref UserPoolClient
      UseCognitoProvidedValues: true

  # The client needs the API's address, so the functions that the API refers to cannot refer to it.
  # They accept any client of this pool, which only the school can add to.
  UserPoolClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: OwnPool
    Properties:
      UserPoolId: !Ref UserPool
      SupportedIdentityProviders: [COGNITO]
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [code]
      AllowedOAuthScopes: [openid, email, profile]
      CallbackURLs:
        - &console-url !If [HasPublicUrl, !Sub "${PublicUrl}/console", !Sub "https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/v1/console"]
      LogoutURLs: [*console-url]
      PreventUserExistenceErrors: ENABLED

  # A client that the school makes for its LMS asks for the scope matricula/lms.
  LmsScope:
    Type: AWS::Cognito::UserPoolResourceServer
    Condition: OwnPool
    Properties:
      UserPoolId: !Ref UserPool
      Identifier: matricula
      Name: Matricula
      Scopes: [{ScopeName: lms, ScopeDescription: Reads rosters and reports completions.}]

  ErasurePoolPolicy:
    Type: AWS::IAM::RolePolicy
    Condition: OwnPool
    Properties:
      RoleName: !Ref ErasureRole
      PolicyName: pool
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: ["cognito-idp:AdminDeleteUser"]
            Resource: !GetAtt UserPool.Arn

  SettingsPoolPolicy:
    Type: AWS::IAM::RolePolicy
    Condition: OwnPool
    Properties:
      RoleName: !Ref SettingsRole
      PolicyName: pool
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: ["cognito-idp:AdminGetUser", "cognito-idp:AdminCreateUser", "cognito-idp:AdminDeleteUser", "cognito-idp:AdminAddUserToGroup", "cognito-idp:AdminRemoveUserFromGroup"]
            Resource: !GetAtt UserPool.Arn

  StaffGroup:
    Type: AWS::Cognito::UserPoolGroup
    Condition: OwnPool
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      UserPoolId: !Ref UserPool
      GroupName: staff

  # Settings' id stays the AdminEmail with which the pool was made, so that a later one replaces no account.
  FirstStaff:
    Type: AWS::Cognito::UserPoolUser
    Condition: OwnPool
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      UserPoolId: !Ref UserPool
      Username: !Ref Settings
      DesiredDeliveryMediums: [EMAIL]
      UserAttributes:
        - {Name: email, Value: !Ref Settings}
        - {Name: email_verified, Value: "true"}

  FirstStaffInGroup:
    Type: AWS::Cognito::UserPoolUserToGroupAttachment
    Condition: OwnPool
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      UserPoolId: !Ref UserPool
      Username: !Ref FirstStaff
      GroupName: !Ref StaffGroup

Outputs:
  ApiId:
    Value: !Ref Api
  ApiUrl:
    Description: Providers send their webhooks to /webhooks/stripe and /webhooks/gateway under it.
    Value: *api-url
  ConsoleUrl:
    Description: Where staff and students sign in. It is also the redirect URI to allow at an Issuer of yours.
    Value: *console-url
  UserPoolId:
    Condition: OwnPool
    Description: Members of its group staff are staff.
    Value: !Ref UserPool
  TokenUrl:
    Condition: OwnPool
    Description: Where an LMS exchanges its client's secret for a token.
    Value: !Sub https://${UserPoolDomain}.auth.${AWS::Region}.amazoncognito.com/oauth2/token
  LogGroup:
    Description: Holds the logs of every function.
    Value: !Ref Logs
  Dashboard:
    Description: The name of the CloudWatch dashboard.
    Value: !Ref Dashboard
  WebhookSecret:
    Description: Holds the key that signs outgoing webhooks.
    Value: !Ref WebhookSecret
  GatewaySecret:
    Description: Fill it in to connect a gateway.
    Value: !Ref GatewaySecret
  StripeSecret:
    Description: Fill it in to connect Stripe.
    Value: !Ref StripeSecret
