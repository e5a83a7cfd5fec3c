# The words that tell a slip from another real name. docs/fixes.md gives the rule.

# Each reverses a name, as a word of its own or joined to one: no_proxy, unencrypted, passwordless.
negations: anti de dis il im in ir less never no non not off re un without

# Where a name has one of these, the order of its words matters: hub_to_spoke is not spoke_to_hub.
directions: after before by for from in into not no non of on over per then to under via vs

# Each line holds words that would stand in the same place to name different things.
contrasts:
  # Opposites and roles
  - min max desired avg
  - minimum maximum
  - in out
  - input output
  - inbound outbound
  - incoming outgoing
  - ingress egress
  - internal external
  - inner outer
  - inside outside
  - intranet internet extranet
  - include exclude
  - included excluded
  - inclusion exclusion
  - import export
  - implicit explicit
  - enable disable
  - enabled disabled
  - on off
  - online offline
  - true false
  - allow deny
  - allowed denied blocked
  - allowlist denylist blocklist whitelist blacklist
  - accept reject drop
  - accepter requester
  - grant revoke
  - encrypt decrypt
  - encryption decryption
  - encode decode
  - encoded decoded
  - attach detach
  - increase decrease
  - increment decrement
  - ascending descending
  - asc desc
  - up down
  - upload download
  - upstream downstream
  - upgrade downgrade
  - upper lower
  - high low medium
  - small medium large
  - hot warm cold cool
  - read write admin
  - reader writer
  - ro rw wo
  - get put post patch delete
  - create update delete destroy
  - add remove
  - push pull
  - pub sub
  - publisher subscriber
  - producer consumer
  - sender receiver
  - send receive
  - rx tx
  - request response
  - req res resp
  - src dst dest
  - source destination target
  - from to
  - public private intra isolated
  - pub priv
  - local remote global regional zonal
  - client server
  - frontend backend
  - front back
  - hub spoke
  - parent child
  - primary secondary tertiary replica standby
  - master slave worker replica
  - leader follower
  - active passive standby
  - old new
  - current previous next
  - first second third last
  - one two three four five
  - start stop end
  - begin end
  - open close closed
  - pre post
  - before after
  - prefix suffix
  - left right
  - top bottom
  - head tail
  - soft hard
  - static dynamic
  - stateful stateless
  - required optional
  - success failure
  - hourly daily weekly monthly yearly
  - seconds minutes hours days
  - kb mb gb tb kib mib gib tib
  - blue green red canary
  - alpha beta gamma
  - linux windows
  - arm amd
  # Places and environments
  - east west north south central
  - northeast northwest southeast southwest
  - us eu ap uk ca sa af me cn au
  - use usw euw euc eun aps apse apne
  - weu neu eus wus cus uks ukw
  - dev development test testing qa uat sit stage staging stg preprod nonprod prod production prd ppd sandbox sbx demo
    perf dr
  # Protocols and services
  - http https grpc
  - ws wss
  - ftp ftps sftp tftp
  - ldap ldaps
  - smtp smtps imap imaps
  - amqp amqps mqtt mqtts
  - redis rediss
  - tcp udp icmp sctp
  - ssh ssl tls mtls
  - rsa dsa ecdsa
  - uid gid pid oid sid uuid guid
  - cpu gpu tpu vcpu
  - ssd hdd
  - json yaml toml xml csv tsv
  - mysql mssql pgsql psql nosql
  - alb nlb elb clb glb gwlb ilb lb
  - igw ngw tgw vgw cgw eigw
  - vpc vpn vpce
  - acl nacl
  - ecs eks ecr efs ebs emr ec fsx rds sns sqs ses sts kms dms mq msk ssm sso sfn acm iam ram waf dax dlm eip eni ami
  - aks acr aci adf adls adfs apim afd agw nsg asg nic pip vm vmss vnet snet kv rg
  - gke gce gcs gcr gar gae gcf gsa ksa mig neg
  - aws gcp oci

# Real words and abbreviations: those that two or more names of the indexed providers use, and others that turn up in
# configurations. A name whose odd word is here may be meant as written, so add any word that is taken for a slip.
words: >-
  aaaa aac aad aadb abac abilities able abort about above absent absolute abuse accelerated acceleration accelerator
  accent accept acceptance accepted accepter access accessanalyzer accessed accessibility accessible account acct
  accuracy ache achieve ack acl acls acm acmpca acquisition acr action activated activation active activities activity
  actor actual acu ad adapt adapter adaptive adbs add additional addon address addressed addressee addresses adg adjust
  adjustment admin administration administrative administrator admission admit adopt advanced advert advertise
  advertised advice advisor aes afd affect affinity after age agenda agent agentcore aggr aggregate aggregation
  aggregator agreement ahead ai aia aide aim air airflow akamai aks alarm alb album alert alertrule alg algorithm alias
  aliases alice align alignment alive all allocatable allocate allocated allocation allot allow allowed allowlist
  allowlisted alloy alloydb alphabet alpn already alt alter alternate alternative alto always amazon ambient ami amount
  amp amplify amzn analog analysis analyst analytical analytics analyzer ancestor anchor ancillary and android
  annotation annotator announcements anomaly anon anonymous answer answering ant anthos anti any anycast anywhere aof
  apex api apigatewayv apigee apihub apikeys apis apns app appautoscaling appconfig append appfabric appflow apphub
  appintegrations apple appliance application applicationinsights applied apply appmesh approach approval approve
  approved approver approximate apprunner apps appstream appsync apt aq arc architecture archive archived
  arcregionswitch arcs arczonalshift are area arena arg argo args argument arib arm armor arms arn arns array art
  article artifact artist arts as asg ask asm asn asns aspect assembly assert assertion assess assessment asset assign
  assignable assigned assignee assignment assistant associate associated association assume assured asymmetric async at
  athena atlas attach attached attachment attack attempt attestation attestor attribute attributed attribution auction
  audience audio audit auditing auditmanager augmented australia austria auth authenticate authenticated authentication
  author authoring authority authorization authorize authorized authorizer authz auto autogen autokey automanage
  automated automatic automatically automation autonomous autopilot autoresize autoscale autoscaler autoscaling
  autoscalingplans autoshift auxiliary avail availability available avatar average avert avro await award awareness aws
  axes az azs azure azuread azurerm babe back backed backend backfill background backing backlog backoff backup backupdr
  bacon bad badge bag bake baker balance balanced balancer balancing ball ban band bandwidth bank banking banned banner
  bap bar bare barge barn base based baseline bash basic basket bass bastion bat batch batched batches batching bath
  bcmdataexports beach beacon beam beanstalk bear bearer beat bedrock bedrockagent bedrockagentcore before begin
  behavior bell belt bench bending berkshelf berlin berry best bet beta between beyondcorp bff bgp bi bid bidding big
  biglake bigquery bigtable bike bill billed billing bin binary bind binding bird birth bit bitbucket bite bitlocker
  bitrate bits black blacklisted blade blank blanking blast blend blending blink blob block blockchain blocked blockers
  blocking blocklist blog bloom blow blue blueprint blur board boat bob body bold bolt bond bonding bone bonus book
  booking bookmarks bool boolean boost boot booth bootstrap border borrow boss bot bottle bounce bound boundary box bps
  bracket brain branch brand branding breach bread break breaker brick bride bridge brief broken broker brown browser
  buck bucket bucketing buddy budget buf buffer buffered buffering bug build builder building built builtin bulb bulk
  bull bump bunch bundle bundler burn burnin burst burstable bus buses business butter button buyer by bypass byte ca
  cab cable cache cached caching cadence cafe cak cake calculator calendar call callback caller calling calm camp can
  canary candidate candle canned canonical canter cap capabilities capability capable capacity caption capture car card
  care cargo carol carrier cart cas case cash cassandra cast casting cat catalog catch catching categorical categories
  category cattle cause cbc cbet cd cdc cdn ce cede cel cell cenc cent center central ceph cert certificate ces cfg cfs
  cgw chain chaining chair challenge chance change changed channel chaos char character charge chart chat chatbot cheap
  check checked checking checkout checkpoint checksum cheek chef chest chick chief child children chime
  chimesdkmediapipelines chimesdkvoice chip choice chore chronicle chuck chunk chunking ci cider cidr cifs cipher
  ciphertext circuit city ckn claim clam clan clash clasp class classes classic classiclink classification classifier
  clean cleaner cleanrooms cleanup clear clerk cli click client clientcert climb clip clock clone close closed closing
  cloth cloud cloudbuild cloudbuildv cloudcontrolapi clouddeploy clouddomains cloudformation cloudfront
  cloudfrontkeyvaluestore cloudfunctions cloudhsm cloudiot cloudsearch cloudtrail cloudwatch clown club cluster
  clustering clutter cmek cmk cms cname coach coal coast coat code codeartifact codebase codebuild codec codecatalyst
  codecommit codeconnections codedeploy codeguruprofiler codegurureviewer codepipeline codestarconnections
  codestarnotifications cognitive cognito coin coip coke colab cold collaboration collaborator collation collection
  collector color column come comet command comment commercial commit commitment common communication communities
  community commute compaction company compare comparison compartment compatibility compatible compete compilation
  compiler complete completed completion compliance compliant component composer composite comprehend compress
  compressed compression compute computed computeoptimizer computer concentrator concert concurrency concurrent
  condition conditional conductor cone conf confection confidence confidential config configuration configure configured
  confirm confirmation conflict conform conformance connect connected connection connectivity connector conntrack
  consecutive consent consistency consistent console consolidation constant constituent constraint consul consume
  consumed consumer consumption contact contained container containing contains contend content contest context
  contextual continent continue continuous contract contractor contributor control controlled controller controltower
  convection convent convention convergence conversation convert converter cook cookbooks cookie cool cooldown cooling
  coordinator cop cope copy cord core cork corn corp correctness corrector correlation cors cosmosdb cost costing
  costoptimizationhub could count counter countries country county coupon course court cove cover coverage cozy cpu cpus
  crab craft crane crash crate crawl crawler crc crds cream crease create created creation creative creator credential
  credit cremation crew crf criteria criterion critical criticality crl crm cron crop cross crow crowd crypto csi csr
  css csv ctx cup cur curation cure curl currency current curve custom customer customerprofiles customization
  customized cut cutoff cw cx cycle daemonset dag daily dam dapr dare dark dart dash dashboard data database databox
  databricks datacenter datadog dataexchange dataflow dataform datapath datapipeline dataplane dataplex datapolicy
  datapolicyv dataproc datascan dataset datasource datastore datastream datasync datatype dataview datazone date
  datetime dave dax day days db dbi dbs dc dcu ddl ddos de dead deadline deal dear debit debt debug debugging decay
  decision deck declination decode decrypt decryption dedicated deduplication deed deep deer default defect defender
  defiant defined definition defrag defs degraded deidentify delay delegated delegates delegation delete deleted
  deletion delimiter deliver delivery delta demand demarc demon denied denominator dental deny dependencies dependency
  dependent depends deplete deploy deployed deployment depot deprecated deprecation depth deregister deregistration des
  descendant description descriptive descriptor desert desired desk desktop dest destination destroy detach detail
  detailed detect detected detection detective detector detention deterministic dev developer device devicefarm devise
  devops devopsguru dfs dh dhcp diacritics diagnostic dial dialect dialog dialogflow dice dicom dictionary diet dig
  digest digit digital dimension dine dir direct direction directive director directories directory dirty disable
  disabled disallow disallowed disaster disc disconnect discount discover discovered discovery dish disk diskgroup
  dispatch dispatches display disposition disruption distance distinguished distribution distributor district dive diver
  divider division dkim dlm dlq dms dn dns dnssec doc docdb docdbelastic dock docker dockerfile docs doctor document
  documentation dog dolby dollar domain donation done door dose dot dotnet double dove down downlink download dpd dps
  dpus dr draft drain draining draw drc dream drift drill drink drive driver drm drone drop dropped drs drt drum dry ds
  dsc dsql dtmf dtu dual dublin duck dumb dump duplicate durable duration during dusk dust dvb dx dynamic dynamodb
  dynatrace eac each eagle earliest early earth ease easy eat ebp ebs ec ecdhe ecdsa echo ecpu ecr ecrpublic ecs edge
  edgecontainer edgenetwork edit edition editor efa effect effective effort efs egress eip ejection ekm eks elapsed
  elastic elasticache elasticpool elasticsearch elastictranscoder elb elect election element elevation elicitation
  eligibility eligible elt email embedded embedding ember emergency emission employ employee employer empty emr
  emrcontainers emrserverless ena enable enabled enablement encipherment enclave encoded encoding encrypt encrypted
  encryption end ended endpoint endpointing ends enforce enforced enforcement enforcing engagement engine enhanced eni
  enrichment enrolled enrollment enter enterprise entities entitlement entity entitytype entries entropy entry
  entrypoint enum enumeration env envgroup environment envoy envs ephemeral eq equal equipment era erp err error es
  escalation essential established estimated etag etcd eternal etl etv euc eula evaluate evaluation evaluator eve even
  event eventarc eventbridge eventgrid eventhub eventing ever eviction evidently exact exadata exadb exam example
  exascale exceed exceeded except exception excess exchange exclude excluded exclusion exclusive exec executable execute
  execution executor exempt exempted exemption existence existing exists exit expand expanded expansion expect
  expectation expected experience experiment expert expiration expire expired expiry explanation explicit exponent
  export exportable exporter exporting expose exposed expr express expression extended extension external extort extra
  extract extraction eye fabric face facebook facet facility fact factor factory fade fail failed failing failover
  failure fair fairplay faith fake fall fallback fame families family fan faq far fare fargate farm fast fat fate father
  fault fax fear feast feature featurestore fec federated federation fee feed feedback feel fencing fetch few fhir field
  fiend fifo fig fight file filed filename fileshare filestore filesystem fill filler filling film filter filterable
  filtering final finance find finding fine finger fingerprint finish finspace fips fire firebase firebaserules firehose
  firestore firewall firm first fis fish fist fit fitter fix fixed flag flame flash flat flatten flaw fleet flex
  flexibility flexible flight flink flip float floating flock flood floor flop flour flow flower flowlet fluent flush
  flux fly fms foam fodder fog fold folded folder folk follow followup font foo food fool foot for forbidden force fore
  forecast foreign forge fork form formal format formation fort forum forward forwarded forwarder forwarding found
  foundation founder foundry fox fqdn fraction fragment frame framerate framework fraud free frequency fresh freshness
  frog from frontdoor frontend fruit fs fsx fuel fulfilled fulfillment full fully fun function functional fund funding
  funnel fuse fusion fuzz fw fx gae gain gallery game gamelift gap gapped garbage garden gas gate gateway gb gbps gbs gc
  gce gcm gcp gcs gdc gear gem gemini gen gender general generate generated generation generative generator geo
  geolocation geoproximity get getaway ghost gi gib gid gift git github gitlab gke gkeonprem glacier glass glob global
  globalaccelerator glossary glue gmsa goal goat goggle gold golf good google gop govcloud gpg gpu grab grace graceful
  grade grafana grain grand grant grantee granularity grape graph graphics graphql grass grave gray great greater green
  gremlin grey grid grind grok ground grounding group grouping grow growth grpc guard guardduty guardian guardrail guess
  guest gui guid guidance guide gun gw ha hack hadoop hair half hall halt hand handle handler handling handoff happy
  harbor hard hardware hare harness has hash hat hatch hate hbase hci hcx hdfs hdinsight headed header heal healer
  healing health healthcare healthcheck healthy heap hear heart heartbeat hearth heat heater heath heavy hec height hell
  hello helm help helper herd hero hex hibernate hibernation hidden hide hierarchical hierarchy high hill hint hire
  history hit hive hl hls hoist hold holder holdtime hole home homepage honorific hood hook hop hope horizontal horn
  horse hose host hosted hosting hostname hot hotel hotfix hotword hour hourly house hpa hpc hr hsm html http hub hubs
  huge hugepage hugging human hunt hybrid hyper hypercomputecluster hyperv ia iam iap ice iceberg icmp icon id idc idea
  identified identifier identify identities identity identitystore idle idp ids idx if ignore ignored ike ilb image
  imagebuilder imagefs imagine img immediately immutability immutable impact impersonate implementation implicit import
  importance imported improving in inactive inactivity inbound inch incident include included inclusion inclusive
  incoming incomplete increase incremental index indexed indexes indexing indicator inference info information infra
  infrastructure ingest ingestion ingress inheritance inherited init initial initialization injection ink inline inn
  inner inodes input insect insecure insensitive insertion inserts inside insight inspect inspection inspector install
  installation installed instance instanced instant instruct instruction insufficient int integer integrated integrating
  integration integrity intel intelligence intended intent inter interaction interactive intercept interception
  interceptor interconnect interface intermediate intern internal internet internetmonitor interoperability
  interpolation interpreter interruption interval invalid invent inventory invert invest invitation invite invited
  invocation invoice invoicing invoke invoker iops ios iot iotcentral iothub iov ip ipam ipc ipfx ips ipsec ipset ipv
  iqn iran iraq iron is iscsi island isolated isolation issuance issue issuer istio it item iteration iv ivs ivschat jam
  jane jar jars java javascript jazz jenkins jet jitter joan job jobs john join joined joint joke jpg json judge juice
  jumbo jump jumpbox junction jupyter jury just justification jvm jwks jwt kafka kafkaconnect kaj kb kdc keep keepalive
  keeper kendra kerberos kernel key keys keyset keyspace keystore keytab keyvaluemaps keyvault keyword kg kib kibana kid
  kill kilobytes kind kinesis kinesisanalyticsv king kit kite klv kms knot knowledge known krb kube kubelet kubernetes
  kusto kx lab label labeled labeling lack lady lag lagging lake lakeformation lamb lambda lamp land landing lane
  language lap lapel large laser lash last lasting late latency latent later latest latitude latter lattice launch
  launched launches law lawn layer layout lazy lb lbs ldap lead leader leading leaf leak lean leap learn learned
  learning lease least leave ledger left leg legacy legal legend legion lemon lend lender lending length lens less
  lesson let letter lettering level lever lex lexv lf lfe lib libraries library license licensemanager lid lie life
  lifecycle lifetime lift light lighthouse lightsail like liked likelihood lime limit line lineage linear lined linen
  link linked linker linking lint linux lion lip liquid lisp list listened listener listing lite live liveness liver llm
  lo load loader loading loaf loan lob lobby local locale locality localized location locator lock locked locker locking
  lockout lodging log logger logging logic logical logically login logo logon logout logs logz london lone long longing
  longitude look lookback looker lookup loop loose lord lose loss lost lot lots loud love low lower lowercase lowest
  loyal lt lti luck luis lun lunch luns lust lustre lvp mac machine macie macro macsec made magic magnetic mail mailbox
  mailer mailing main maintenance major make maker male mall malware man manage managed management manager mandatory
  mane manger mango manifest manual manufacturer many map maple mapped mapping maps march margin mariadb mark markdown
  marker market marketplace marking mars mart mary mask masking mass massage mast master mat match matched matcher
  matches matching mate material materialized math matrices matrix matter maven max maximum maxmemory maze mb mbps mcp
  md mdn meal mean measure meat mechanism med medal media medialive mediation medication medium medtech meet megabytes
  melt member membership memcache memo memory memorydb memorystore menu mercy merge merged merging mesh mess message
  messaging meta metadata metal metastore meter metered metering method metric mfa mgmt mgt mhz mib mibps micro
  microsoft mid might migration mike mild mile milk mill milli milliseconds mime min mind mine miner mini minimal
  minimum minor mins mint minute mirror mirroring miss missing mission mist mister mitigation mix mixed ml mlflow
  mnemonic mobile mock mod modal modalities modality mode model modem modification modified modifier modify module
  modulus mole money mongo mongodb monitor monitored monitoring monkey month monthly mood moon more most motel mother
  motion motor mount mouse mouth move mover movie mp mpa mq ms msec msg msi msk mskconnect mssql mtls mtu much mud multi
  multicast multicloud multipart multiple multiplex multiplier music must muster mutability mutating mutation mute
  mutual mv mwaa mx mysql nail name named namespace namespaced naming nat national native natural navy near neat neck
  need negate negative neigh neptune neptunegraph nest nested net netapp netbios netfilter netmask network
  networkfirewall networkflowmonitor networking networkmanager networkmonitor neuron never new newer news newt next
  nexthop nf nfs nfsv nginx nic nice nickname nielsen night nine nitro nlu no nod node nodefs nodejs noise nomad non
  nonce noncurrent none noon norm nose not notation note notebook notice notification notificationscontacts notify novel
  now npm nr nrt ns nsx nsxt ntlm ntp null num number numerator numeric nurse nut nvme oak oam oath oauth obfuscation
  object objective observability observabilityadmin observation observed occurrence ocean oci ocid ocpu ocr ocsf ocsp
  ocu odb odd of off offer offering office offline offset ohio oidc oil older oms on once one ongoing onion online only
  onpremises ons ontap op opacity open openapi openid opensearch opensearchserverless opensearchservice openssh openzfs
  opera operating operation operational operator opl ops opsworks opt optic optimization optimize optimized option
  optional opts or oracle orange orbit orbital orchestrated orchestration orchestrator order orderable ordered ordering
  ordinal ords ore oregon org organization organizational orgs origin original orphan os osis other ou out outbound
  outing outline outpost output outside oven over overcommit overlap overprovision override overview overwrite owl own
  owned owner ownership owning pac pace pack package packaging packer packet packing pad padding page pager paid pain
  paint pair palm palo pan pane panel panorama paper par parallel parallelism parallelstore param parameter pare parent
  paris park parking parquet parse parsed parser parsing part partial partition partitioned partitioning partner party
  pass passed passphrase passport passthrough password past paste patch patches patching patent path patient patter
  pattern pause paused pay payer payload payment paymentcryptography payout payroll pays pca pcr pd peace peach peak
  pear pearl peek peel peeling peer peered peering pem pems pen pending people per percent percentage performance
  perimeter period permanent permission permissive permitted persist persistence persistent persona personal pes pest
  pet peter pfs pfx pgp phase phone photo php phrase physical pi pick picker pid pids pie piece pier pig pii pile pill
  pilot pim pin pine ping pink pinned pinpoint pinpointsmsvoicev pint pipeline pipes pit pitch pixel pkce pkcs pkg place
  placement plain plaintext plan plane planet plank planning plant plate platform play playback playbook player
  playready plot plug pluggable plugin plum plus pmt png pocket pod pods poem poet point poke pole police policies
  policy poll poller polling polly pond pong pony pool poor pop population pore pork port portal porter portfolio pose
  position posix possible post postal poster postgres postgresql posting posture pot potion pound pour power powerbi
  powershell pps pr pre prebuilt precedence precise precision preconfigured predefined predicate predict prediction
  predictive preemptible preemption prefer preference preferred prefix prefixes prem premium prepared present
  presentation preserve preset preshared press presto prevent prevention preview previous prey price pricing pride
  primary primate prime primitive principal print printer printing prior prioritize priority privacy private privateca
  privilege privileged prize pro probability probe procedure process processes processing processor producer product
  production profile profiler profiling profit program programmatic progress proj project projection prometheus promo
  promote promotion prompt proof propagate propagated propagation proper properties property proposal prose protect
  protected protection proto protoc protocol proud prove provide provided provider provision provisionable provisioned
  provisioning proxies proximity proxy prune psa psc ptr pub public publicly publish published publisher publishing
  pubsub pull pulse pump punch purchase pure purge purpose purse purview push pushed put pw pwd pyspark python pzs qa
  qbusiness qldb qna qos qps qty qualified qualifier quality quantity queries query querystring quest question queue
  queued queueing quic quick quicksight quiet quit quiz quota quote race rack radar radio radius raft rag rage rai raid
  rail rain raise rake ram ramp ran ranch random range ranged ranger rank ranking rant rapid rare rat rate ratelimit
  ratio rave raw ray rbac rbd rbin rdb rdp rds reach reachability reached react reaction read readable reader readiness
  reading readonly ready real realm realtime reap rear reason reasoning reauth rebalance rebalancing rebel reboot rec
  recaptcha receipt receive received receiver recent recipe recipient reclaim reclamation recognition recommendation
  recommended reconciliation reconnect record recorder recording recourse recover recovery recoverycontrolconfig
  recoveryreadiness recrawl recreate rectangle recurrence recurring recursive redact redaction redirect redirection
  redis redrive redshift redshiftdata redshiftserverless redundancy redundant reed reef ref referee reference referenced
  referencing referential refresh refreshable refund regex regexes region regional register registered registrant
  registrar registration registries registry regular reject rejected rekey rekognition related relation relational
  relative relay release relevance relevant relic religion rely remain remark remediate remediation remote removal
  remove rename render rendition renew renewal rent rental repair repaired repeat replace replacement replay replica
  replicate replicated replication replicator reply repo report reported repositories repository representation
  reproduction reputation request requested requester requestor require required requirement reschedule reservation
  reserved reset residency resilience resiliencehub resilient resize resolution resolve resolved resolver resort
  resource resourceexplorer resourcegroups resourcegroupstaggingapi respect respond response rest restart restorable
  restore restored restrict restricted restriction result retail retain retention retire retries retrieval retrohunt
  retry return reuse reverence reverse review revision revocation revoke revoked revolver rewrite rfc rice rich ride
  rider ridge right ring rise risk rite rival river rmem ro road roam roast robe robot rock rocket rod rode role
  rolesanywhere roll rollback rolling rollout roof rook room roost root rooting rope rose roster rotate rotation rouge
  rough round route router routine routing row rows royal rpc rpo rsa rt rtb rtmp rub ruby rude rule ruled ruler ruleset
  rulestack rum run runbook rune runner running runs runtime runtimeconfig rush rust sa sack sad safe safety sage
  sagemaker sail saint sake sale salesforce salt same saml sample sampling san sand sandbox sap sas sasl satisfies sauce
  save saved saver savings savingsplans saw say scalable scale scaled scaler scaling scalp scan scanned scanner scanning
  scar scare scared scc scene scent schedule scheduled scheduler scheduling schema scheme school scim scm scoop scope
  scoped score scorecard scout scram scrap scrape scraper scratch scream screen script scrubbing scte sdk sdt se sea
  seal sealing search searchable season seat seating sec second secondary secret secrete secretsmanager section sector
  secure security securityhub securitylake securityposture seed seek seem segment segmentation seize select selected
  selection selective selector self sell seller semantic send sender sending sense sensitive sensitivity sent sentiment
  sentinel sentry separator sequence ser serde serial serialization series serve served server serverless
  serverlessapplicationrepository service servicebus servicecatalog servicecatalogappregistry serviced servicequotas
  serving ses session sesv set sets setting settling setup sev seven sever severe severities severity sfn sftp sg sgs
  sgx sha shack shade shaded shading shadow shake shall shame shape shaped shard sharding share shareable shared
  sharedflow sharing shark sharp shave sheep sheet shelf shell shield shielded shielding shift shine ship shipment
  shipping shire shirt shock shoe shoot shop shopping shore short shot shout show shred shuffle shut shutdown sibling
  sick sid side sig sigh sight sign signal signaling signalr signature signed signer signin signing signup silence silk
  silver sim simple simpledb since sincerity sine sing singing single sink sip sir sister site sitemap sitting six size
  sizing skate skew skewed ski skill skim skin skip skipped sku sky sla slab slack slate slave sleep sli slice slide
  slim slip slo slope slot slow slug smart smb smell smile smite smithy smoke smooth smpte sms smtp snack snake snap
  snaplock snapshot snare snat sni snip snore snow snowflake snp sns soa soak soap sock socket soft software soil solar
  sold sole solid solo solution solve some son song soon sore sort sorting soul sound soup sour source sourced
  sourcerepo sp spa space spacecraft spam span spanner spare spared spark sparse spatial speak speaker spear spec
  special specific specification specified speech speed spell spend spice spider spike spillover spin spine spit spite
  split spoon spore sport spot spray spread spring sprint spy sql sqs squad square squash squid src srd srv ssd ssds sse
  ssh ssl ssm ssmcontacts ssmincidents ssml ssmquicksetup sso ssoadmin stability stabilization stable stack stackdriver
  staff stage staging stain stair stake stale staleness stalk stall stamp stand standard standby star starch stare
  staring stark start started starting startup stash stat state stateful stateless statemachine statement static stating
  station statistic statue status statuses stave stay stdin steak steal steam steel steep stem step steward stick
  stickiness still sting stock stoke stole stone stool stop stopped stopping storage storagegateway store stored storing
  stork storm story stove strap strata strategies strategy straw streak stream streaming street strength stress strict
  strike string strip stripe strong structure structured sts stub stuck student studio study stuff style sub subblock
  subdirectory subdivision subdomain subject sublet submit submodules subnet subnetwork subresource subscribe subscribed
  subscriber subscription subset substate substitute substitution subtree subtype success successful suffix sugar
  suggestion suit suite sum summaries summarization summary summer summit sun sup super supplemental support supported
  supporter supporting suppression sure surf surge surrogate surround suspend suspended svc svm swan swap swappiness
  swarm sweep sweet swf swift swim swing switch switchover sword sydney symbol symlink symmetric synapse sync
  synchronization synonyms syntax synthetic sys sysctl system tab table tablet tabs tack tactics tag tagging tags taint
  taken tale talk tall tame tank tap tape taps tar target targeting tart task taste tax taxi taxonomy tb tbs tcp tea
  teach teacher team tear tech techniques technology teen telemetries telemetry teletext tell temp template tempo
  temporal temporary ten tenancy tenant tend tender tensor tensorflow tent term terminal terminate termination terraform
  test tester testing text texting tf tg than thank the theme there thesaurus these thick thin thing think third thread
  threat three thresh threshold throttle throttling through throughput throw thrust thumbnail thumbprint tib tick
  tickerplant ticket tide tidy tie tier tiering tiger tight tile till tilt time timecode timed timeline timeout timer
  timescale timespan timestamp timestream timestreaminfluxdb timestreamquery timestreamwrite timezone timing tin tiny
  tip tire title tls tmp to toast today toe token tokyo tolerance toleration toll tome tone tonic tool toolbar toolset
  tooltip tooth top topic topology torch toss total touch tough tour towel tower town toxic toy tpl tpm tpu trace
  tracing track tracker tracking tract trade trader trading traffic trail trailing train trainer training trait tram
  transaction transactional transcoder transcribe transfer transferred transform transformation transformer transit
  transition transitive translated translation transmit transparent transport trap trash travel tray treat tree trend
  trial tribe trick trigger trim trip triple troll troubleshooting truck truncation trunk trust trusted truststore truth
  try ts tt ttl tube tumbling tune tuner tuning tunnel tuple turn tutor tw twin twist twitter two txt type typed udf udp
  uefi ugly ui uid ull ultra unattend unauthenticated unavailable uncle uncompressed unfit unhealthy uniform uninstall
  union unique unit unite unity unix unknown unlock unreachable unready unreferenced unsafe unshare unstructured until
  untrust untrusted unused up upcoming update updated upfront upgrade uplink upload upper uppercase upstream uptime
  urban urge uri uris url urls usage use used user username uses usher usr utc util utilization utterance uuid ux uxc
  vague vain val vale valet valid validate validating validation validator validity valley value valued valve van var
  variable variant variation vase vast vault vbv vcenter vcn vcores vcpu vdm vector veil vein vendor vent venue ver verb
  verbose verification verified verifiedaccess verifiedpermissions verifier verify verse version versioned versioning
  versionless vertex vertical very vest vet vgw vhd via vice video view viewer villa vine violation vip viper virginia
  virtual virtualization virus visa visibility visible vision visit visitor vista visual vital vlan vm vmware
  vmwareengine vnet vnic vocabulary voice void voip vol volt volume vote voter vpc vpce vpclattice vpcs vpn vsphere vtpm
  vulnerability vulnerable waf wafregional wafv wage wagon wait waiter waiting wake walk wall wallet wan wand want war
  ward ware warehouse warm warmup warn warning was wash waste watch watcher watching watchlist water watermarks watt
  wave wax way weak wealth wear weather web webhook webserver website websockets wed weed week weekly weight weighted
  well wet whale wheat wheel when where while white whitelist whitelisted whole wide widevine widget widow width wife
  wiki wild wildcard will win wind window wine wing winner winrm winter wipe wire wise wish wit witch with without
  witness wkr wmem wo wolf wonder wood wool word work workbench workbook worker workflow workforce workgroup working
  worklink workload workmail workspace workspacesweb workstation workteam world worm worth wrap wrapped wrapper writ
  write writer wrong wsfc www xff xks xml xray xslt xss yaml yard yarn year yearly yellow yes yield you young yum zero
  zip zonal zone zoo zookeeper zoom
