version: 1
language: python
library: Redis, caches, document stores and message queues
types:
  redis.Redis:
    - "redis.{StrictRedis,RedisCluster,asyncio.Redis,client.Redis}"
    - "{redis,redis.asyncio,aioredis,redis.Redis}.from_url()"
  pymongo.Collection: [pymongo.collection.Collection]
names:
  redis.Redis: [redis_client, redis_conn, _redis]
sources:
  - symbol:
      - "redis.Redis.{get,mget,getdel,hget,hmget,hgetall,hvals,lpop,rpop,blpop,brpop,lrange,smembers,spop,zrange,xread}"
      - "*.{hget,hgetall,lpop,rpop,blpop,brpop,lrange,smembers,find_one}"
      - "{memcache.Client,pymemcache.Client,pymemcache.client.base.Client}.{get,get_multi,get_many}"
      - "pymongo.Collection.{find,aggregate}"
      - "boto3.client().{get_object,receive_message,list_objects,list_objects_v2}"
    trust: stored
  - symbol:
      - "redis.Redis.pubsub().{listen,get_message}"
      - "{kafka.KafkaConsumer,aiokafka.AIOKafkaConsumer}.{value,key,poll,getone,getmany}"
      - "confluent_kafka.Consumer.{poll,consume}().{value,key}"
      - "*.basic_get"
    trust: remote
entryPoints:
  - { passedTo: "*.basic_consume", inputs: [3] }
  - { passedTo: [paho.mqtt.client.Client.on_message, "*.message_callback_add"], at: [value, 1], inputs: [2] }
  - { named: ^_?on_message$, when: { imports: \bpaho\b }, inputs: [2] }
  - passedTo: "{kafka.KafkaConsumer,aiokafka.AIOKafkaConsumer}"
    at: [value_deserializer, key_deserializer]
    inputs: all
examples:
  - class: deserialization
    review: true
    flawed: |
      import pickle, redis
      pickle.loads(redis.Redis().get("state"))
    safe: |
      import json, redis
      json.loads(redis.Redis().get("state"))
  - class: deserialization
    flawed: |
      def take(channel, method, properties, body):
          pickle.loads(body)
      channel.basic_consume("jobs", take)
    safe: |
      def take(channel, method, properties, body):
          json.loads(body)
      channel.basic_consume("jobs", take)
